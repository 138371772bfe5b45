import type { JSX } from 'preact';
import type { Phase } from '../../../chart/drag.js';
import type { TurnRange } from '../choices/headings.js';

interface SliderProps {
  label: string;
  /** The value in words. */
  text: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** Stretches of its values that stand out. */
  marked?: readonly TurnRange[];
  onChange: (value: number, phase: Phase) => void;
}

export function Slider({ label, text, onChange, marked = [], ...range }: SliderProps): JSX.Element {
  const share = (value: number): number => (value - range.min) / (range.max - range.min);
  return (
    <label class="slider">
      <span aria-hidden="true">{text}</span>
      {marked.map(({ from, to }) => (
        <i key={from} style={{ '--from': share(from), '--to': share(to) }} />
      ))}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={range.min}
        max={range.max}
        step={range.step}
        value={range.value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber, 'moving')}
        onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber, 'done')}
      />
    </label>
  );
}
