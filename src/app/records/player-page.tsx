import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { saveFile } from '../../kit/files.ts';
import { Button } from '../../kit/ui/button.tsx';
import { FileButton } from '../../kit/ui/file-button.tsx';
import { useAttempt } from '../../kit/ui/use-attempt.ts';
import { exportData } from '../data/export-file.ts';
import { ownName } from '../data/profile.ts';
import { NameForm } from '../online/name-form.tsx';
import { ImportDialog, offerImport } from './import-dialog.tsx';
import { StorageNote } from './storage-note.tsx';

export function PlayerPage(): VNode {
  const [news, setNews] = useState('');
  const [fault, attempt] = useAttempt();

  async function take(file: File): Promise<void> {
    setNews('');
    await offerImport(file);
  }

  return (
    <div class="records-page records-player">
      <h2>Name</h2>
      <NameForm
        key={ownName()}
        label="On every board, you are"
        onSaved={() => setNews(`You are now ${ownName()}.`)}
      />
      <h2>Your data</h2>
      <p>
        Your identity, progress, settings, levels and runs are kept in this browser. Export them to
        keep a copy, or to be the same player on another device. Whoever has the file can send
        scores as you.
      </p>
      <StorageNote />
      <div class="button-row">
        <Button onPress={async () => saveFile('tricade-data.json', await exportData())}>
          Export
        </Button>
        <FileButton onFile={(file) => attempt(() => take(file))}>Import</FileButton>
      </div>
      <p role="status">{news}</p>
      <p class="fault" role="alert">
        {fault}
      </p>
      <ImportDialog onDone={() => setNews('Imported.')} />
    </div>
  );
}
