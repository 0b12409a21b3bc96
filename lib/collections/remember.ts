/** Works out each answer once. */
export function remember<Answer, Key = string>(answer: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Answer;
    const found = answer(key);
    answers.set(key, found);
    return found;
  };
}
