import type { ShareDialog } from '../../shell/menus/ShareDialog';
import { shareOffer } from '../../shell/menus/shareOffer';
import { saveFile } from '../../shell/saves/files';
import { encodeLevel, fileNameOf, formatLevel } from '../../sim/levels/files';
import type { LevelDocument } from '../../sim/levels/level';
import { t } from '../../sim/text';

export function saveLevelFile(level: LevelDocument): void {
  saveFile(fileNameOf(level), level, formatLevel);
}

/** If the author's run makes the link too long, the link goes without it. The file always has it. */
export function shareLevel(dialog: ShareDialog, level: LevelDocument): void {
  dialog.open({
    title: t('Share this level'),
    saveFile: () => saveLevelFile(level),
    async makeOffer(pageAddress) {
      const whole = shareOffer(await encodeLevel(level), pageAddress, 'level');
      if (whole.text !== undefined || !level.clear) return whole;
      const bare = shareOffer(await encodeLevel({ ...level, clear: undefined }), pageAddress, 'level');
      return {
        ...bare,
        note: `${bare.note} ${t('The author’s run is too long for it, and is only in the file.')}`,
      };
    },
  });
}
