// Words that a screen reader reads out when they change, and that are not shown.

export function Say({ words }: { words: string }) {
  return (
    <p class="visually-hidden" role="status">
      {words}
    </p>
  );
}
