// Buttons, with words or with an icon alone. One with an `href` is a link that looks the same.

import type { ComponentProps } from 'preact';
import styles from './button.module.css';
import { classes } from './classes';
import { Icon, type IconName } from './icon';
import { PageLink } from './page-link';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'size'> {
  /** `primary` is the one gold action of a screen, and `bare` has no outline. */
  kind?: 'primary' | 'quiet' | 'danger' | 'bare';
  size?: 'normal' | 'large';
  icon?: IconName;
  class?: string;
  href?: string;
  target?: string;
  download?: string;
}

/** A button with the `disabled` attribute drops the focus, which would often happen by its own press. */
const switchedOff = { 'aria-disabled': true, onClick: (event: Event) => event.preventDefault() };

export function Button({
  kind = 'quiet',
  size,
  icon,
  class: extra,
  disabled,
  children,
  ...rest
}: ButtonProps) {
  const look = classes(styles.button, styles[kind], size === 'large' && styles.large, extra);
  const Tag = (rest.href === undefined ? 'button' : PageLink) as 'button';
  return (
    <Tag
      type={rest.href === undefined ? 'button' : undefined}
      class={look}
      {...rest}
      {...(disabled && switchedOff)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </Tag>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: IconName;
  /** Read aloud, and shown as a tooltip. */
  label: string;
}

export function IconButton({ label, kind = 'bare', class: extra, ...rest }: IconButtonProps) {
  return (
    <Button aria-label={label} title={label} kind={kind} class={classes(styles.square, extra)} {...rest} />
  );
}
