/** Works out each answer once. */
export function remember<Answer>(answer: (key: string) => Answer): (key: string) => Answer {
  const answers = new Map<string, Answer>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Answer;
    const found = answer(key);
    answers.set(key, found);
    return found;
  };
}
