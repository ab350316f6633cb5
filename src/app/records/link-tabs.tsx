import type { VNode } from 'preact';

interface TabLink {
  readonly name: string;
  readonly href: string;
  readonly isCurrent: boolean;
}

/** Tabs that each have an address. */
export function LinkTabs({
  label,
  links,
}: {
  readonly label: string;
  readonly links: readonly TabLink[];
}): VNode {
  return (
    <nav class="link-tabs" aria-label={label}>
      {links.map(({ name, href, isCurrent }) => (
        <a key={name} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
