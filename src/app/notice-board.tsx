import './notice-board.css';
import { createPortal, type VNode } from 'preact';
import { dismiss, notices } from '../kit/notices.ts';
import { Button } from '../kit/ui/button.tsx';
import { topModal } from '../kit/ui/top-modal.ts';

export function NoticeBoard(): VNode {
  const board = (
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
  // All that is outside a modal dialog lies beneath it, and cannot be pressed.
  return topModal.value ? createPortal(board, topModal.value) : board;
}
