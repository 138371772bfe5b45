import { Component, type ComponentChild, type ComponentChildren, type JSX } from 'preact';

interface HeldProps {
  still: boolean;
  children: ComponentChildren;
}

class Kept extends Component<HeldProps> {
  override shouldComponentUpdate({ still }: HeldProps): boolean {
    return !still;
  }

  override render({ children }: HeldProps): ComponentChild {
    return <>{children}</>;
  }
}

/** While `still`, it stays as it was, faded. Laying out the panel afresh is too much for each frame of a drag. */
export function Frozen(props: HeldProps): JSX.Element {
  return (
    <div class="stack held" aria-busy={props.still}>
      <Kept {...props} />
    </div>
  );
}
