// The pieces at hand, one for each guitar. They are text tablature, as anyone could paste it.
import blues from '../../../assets/pieces/blues.txt?raw';
import greensleeves from '../../../assets/pieces/greensleeves.txt?raw';
import riff from '../../../assets/pieces/riff.txt?raw';
import romance from '../../../assets/pieces/romance.txt?raw';
import walking from '../../../assets/pieces/walking.txt?raw';

export const PIECES: Readonly<Record<string, { readonly label: string; readonly text: string }>> = {
  greensleeves: { label: 'Greensleeves (steel-string)', text: greensleeves },
  romance: { label: 'Romance (classical)', text: romance },
  blues: { label: 'Slow blues (electric)', text: blues },
  walking: { label: 'Walking bass', text: walking },
  riff: { label: 'Low riff (seven-string)', text: riff },
};
