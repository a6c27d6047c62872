// A field for a whole number, which keeps within its bounds as it is typed.

interface AmountProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** What is typed or pasted may be anything. */
function readAmount(typed: string, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.floor(Number(typed)) || 0));
}

export function Amount({ label, value, least, most, onChange }: AmountProps) {
  return (
    <input
      class="field amount"
      type="number"
      inputMode="numeric"
      aria-label={label}
      min={least}
      max={most}
      value={value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget: field }) => {
        const amount = readAmount(field.value, least, most);
        // A field that has been emptied is about to be typed in.
        if (field.value === '') return;
        field.value = String(amount);
        onChange(amount);
      }}
      onBlur={({ currentTarget: field }) => {
        field.value = String(value);
      }}
    />
  );
}
