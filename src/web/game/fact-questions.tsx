import '../shot/free-hand.css';
import type { JSX } from 'preact';
import type { OpenQuestion } from '../../battle/fact-questions.js';
import type { Fact } from '../../rules/abilities/facts.js';
import { describeQuestion } from '../../text/rules/describe.js';
import { freeHandWords } from '../../text/screens/free-hand.js';
import type { Narrator } from '../../text/shot/narrator.js';
import { Chip } from '../ui/chip.js';

/** The answers as they are shown. One that was never given is no. */
export function answersTo(questions: readonly OpenQuestion[]): Fact[] | undefined {
  return questions.length === 0 ? undefined : questions.map(({ key, holds = false }) => ({ key, holds }));
}

interface FactQuestionsProps {
  narrator: Narrator;
  questions: readonly OpenQuestion[];
  /** Those that the player has changed. */
  facts: readonly Fact[] | undefined;
  onChange: (facts: readonly Fact[]) => void;
}

/** Each begins at its last answer. */
export function FactQuestions({
  narrator,
  questions,
  facts = [],
  onChange,
}: FactQuestionsProps): JSX.Element | null {
  const say = freeHandWords(narrator.language);
  if (questions.length === 0) return null;
  return (
    <div class="fact-questions" role="group" aria-label={say('questions')}>
      {questions.map(({ key, question, holds = false }) => {
        const text = describeQuestion(narrator, question);
        return (
          <div key={key} class="free-hand-row" role="group" aria-label={text}>
            <span>{text}</span>
            <div class="chips">
              {[true, false].map((answer) => (
                <Chip
                  key={answer}
                  on={answer === holds}
                  onClick={() =>
                    onChange([...facts.filter((fact) => fact.key !== key), { key, holds: answer }])
                  }
                >
                  {say(answer ? 'yes' : 'no')}
                </Chip>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}
