/** A form's trimmed value by name. Empty if it has none, as with a box that is not ticked. */
export type Field = (name: string) => string;

export function onSubmit(handle: (field: Field) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const values = new FormData(event.currentTarget as HTMLFormElement);
    handle((name) => {
      const value = values.get(name);
      return typeof value === 'string' ? value.trim() : '';
    });
  };
}
