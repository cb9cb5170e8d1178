import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";
import { Icon } from "./icon.tsx";
import "./menu.css";

const VIEWPORT_MARGIN = 6;

interface MenuProps extends Omit<ButtonProps, "label" | "onClick"> {
  /** The content of the button that opens the menu. */
  label: ComponentChildren;
  /** Rendered only while the menu is open. A click on a button among them closes it. */
  children: ComponentChildren;
}

/** A button that opens a list of buttons. Escape and a click elsewhere close the list. */
export function Menu({ label, children, ...buttonProps }: MenuProps) {
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  useLayoutEffect(() => {
    const element = popover.current;
    if (!isOpen || !element?.previousElementSibling) return;
    positionPopover(element, element.previousElementSibling.getBoundingClientRect());
    const closeOnChoice = ({ target, detail }: MouseEvent) => {
      if (detail < 2 && (target as Element).closest("button")) element.hidePopover();
    };
    element.addEventListener("click", closeOnChoice);
    return () => element.removeEventListener("click", closeOnChoice);
  }, [isOpen]);

  return (
    <>
      <Button {...buttonProps} popovertarget={id}>
        <span class="truncated">{label}</span>
        <Icon name="down" />
      </Button>
      <div
        ref={popover}
        id={id}
        class="menu"
        popover="auto"
        onToggle={({ newState }) => setIsOpen(newState === "open")}
      >
        {isOpen && children}
      </div>
    </>
  );
}

/** Put `popover` below `anchor`, or above it where only that fits, and inside the viewport. */
function positionPopover(popover: HTMLElement, anchor: DOMRect) {
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth: width, offsetHeight: height } = popover;
  const fitsBelow = anchor.bottom + height + 2 * VIEWPORT_MARGIN <= clientHeight;
  const top = fitsBelow ? anchor.bottom + VIEWPORT_MARGIN : anchor.top - height - VIEWPORT_MARGIN;
  const left = Math.min(anchor.left, clientWidth - width - VIEWPORT_MARGIN);
  popover.style.top = `${Math.max(top, VIEWPORT_MARGIN)}px`;
  popover.style.left = `${Math.max(left, VIEWPORT_MARGIN)}px`;
}
