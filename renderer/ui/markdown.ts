import DOMPurify from 'dompurify';
import MarkdownIt from 'markdown-it';
import { t } from './words.ts';

// HTML and link definitions stay text: an agent reads them, so a reader must see them too.
const markdown = new MarkdownIt({ html: false }).disable('reference');
const { escapeHtml } = markdown.utils;

// Nothing navigates or loads. A link names its target, and the view decides what a click does.
markdown.renderer.rules.link_open = (tokens, index) => {
  const target = escapeHtml(String(tokens[index]?.attrGet('href') ?? ''));
  return `<span data-target="${target}" title="${target}">`;
};
markdown.renderer.rules.link_close = () => '</span>';
markdown.renderer.rules.image = (tokens, index) => {
  const source = escapeHtml(String(tokens[index]?.attrGet('src') ?? ''));
  const label = escapeHtml(`${t('image')}: ${tokens[index]?.content ?? ''}`);
  return `<span data-target="${source}" data-image="${label}" title="${source}">[${label}]</span>`;
};

export function renderMarkdown(text: string): string {
  return DOMPurify.sanitize(markdown.render(text), { FORBID_ATTR: ['href', 'src', 'class'] });
}
