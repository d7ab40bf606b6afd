// Decodes a sound's clips into one buffer, so that no browser can leave a gap between them.

// A clip has its file's `bytes`. An MP3 also has its true length in `seconds`, and a `pause` after it.
export async function joined(context, clips) {
  const { sampleRate } = context;
  const decoded = await Promise.all(clips.map(({ bytes }) => context.decodeAudioData(bytes)));
  let length = 0;
  const placed = clips.map(({ seconds, pause = 0 }, place) => {
    const samples = decoded[place].getChannelData(0);
    const [at, room] = [length, seconds ? Math.round(seconds * sampleRate) : samples.length];
    length += room + Math.round(pause * sampleRate);
    return { at, samples: withoutPadding(samples, room) };
  });
  const buffer = new AudioBuffer({ length, sampleRate });
  for (const { at, samples } of placed) buffer.copyToChannel(samples, 0, at);
  return buffer;
}

// An MP3 is padded with silence at both ends, and browsers differ in how much of it they take off.
// So the clip is the stretch of its true length that holds the most sound.
function withoutPadding(samples, length) {
  let [best, most, gained] = [0, 0, 0];
  for (let start = 1; start + length <= samples.length; start++) {
    gained += samples[start + length - 1] ** 2 - samples[start - 1] ** 2;
    if (gained > most) [best, most] = [start, gained];
  }
  return samples.subarray(best, best + length);
}
