import { Answer } from "@/components/ui/page";
import type { Statement } from "@/lib/finance/statement";
import { leadOf } from "@/lib/finance/wording";
import { formatMoney } from "@/lib/format/numbers";

/** The statement's own sentence, with its amounts in bold. */
export function Lead({ statement }: { statement: Statement }) {
  const { total, currency } = statement;
  const amounts = [total.paid, total.apiEquivalent, Math.abs(total.exposure)].map((each) =>
    formatMoney(each, currency),
  );
  const words = leadOf(statement).split(/( )/);
  return (
    <Answer>
      {words.map((word, index) =>
        amounts.includes(word) ? <strong key={index}>{word}</strong> : word,
      )}
    </Answer>
  );
}
