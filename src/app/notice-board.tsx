import './notice-board.css';
import type { VNode } from 'preact';
import { Button } from '../kit/ui/button.tsx';
import { dismiss, notices } from './notices.ts';

export function NoticeBoard(): VNode {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <Button onPress={notice.action.perform} hint={notice.action.hint}>
              {notice.action.label}
            </Button>
          )}
          <button
            type="button"
            class="notice-close"
            aria-label="Dismiss"
            onClick={() => dismiss(notice)}
          >
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
