package dev.weft.examples.arena.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.weft.examples.arena.game.Cue;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;

/** A synthesised sound for each kind of cue. With no audio device, libGDX plays nothing. */
final class Sounds implements Disposable {
  private static final int RATE = 22_050;
  private static final int HEADER_BYTES = 44;

  private final Map<Cue.Kind, Sound> sounds = new EnumMap<>(Cue.Kind.class);
  private final Map<Cue.Kind, Long> lastFrame = new EnumMap<>(Cue.Kind.class);

  /** Plays a kind once a frame at most: ten kills at once should not be ten times as loud. */
  void play(Cue.Kind kind, long frame) {
    Long last = lastFrame.put(kind, frame);
    if (last == null || last != frame) {
      sounds.computeIfAbsent(kind, Sounds::load).play(0.5f, MathUtils.random(0.95f, 1.05f), 0);
    }
  }

  private static Sound load(Cue.Kind kind) {
    return Gdx.audio.newSound(
        new FileHandle(kind + ".wav") {
          @Override
          public InputStream read() {
            return new ByteArrayInputStream(wav(kind));
          }
        });
  }

  static byte[] wav(Cue.Kind kind) {
    return switch (kind) {
      case SHOT -> sweep(880, 330, 0.07, 0, 0.12);
      case HIT -> sweep(300, 180, 0.04, 0.5, 0.15);
      case KILL -> sweep(220, 50, 0.2, 0.6, 0.4);
      case HURT -> sweep(160, 45, 0.4, 0.35, 0.9);
      case DEATH -> sweep(240, 25, 1.3, 0.55, 0.9);
      case DASH -> sweep(180, 700, 0.16, 0.7, 0.3);
      case GEM -> sweep(1200, 1800, 0.07, 0, 0.18);
      case UPGRADE -> sweep(400, 1600, 0.35, 0, 0.45);
      case WAVE -> sweep(110, 220, 0.8, 0.05, 0.6);
    };
  }

  /** Returns a 16-bit mono WAV file of a tone that slides and fades, with a share of noise. */
  private static byte[] sweep(
      double fromHz, double toHz, double seconds, double noise, double volume) {
    int samples = (int) (seconds * RATE);
    ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + 2 * samples).order(ByteOrder.LITTLE_ENDIAN);
    out.put(ascii("RIFF")).putInt(out.capacity() - 8).put(ascii("WAVEfmt ")).putInt(16);
    out.putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(2 * RATE);
    out.putShort((short) 2).putShort((short) 16).put(ascii("data")).putInt(2 * samples);
    double phase = 0;
    for (int i = 0; i < samples; i++) {
      double t = i / (double) samples;
      phase += 2 * Math.PI * fromHz * Math.pow(toHz / fromHz, t) / RATE;
      double wave =
          (1 - noise) * Math.tanh(2 * Math.sin(phase)) + noise * MathUtils.random(-1f, 1f);
      double envelope = Math.min(1, i / 60.0) * (1 - t) * (1 - t);
      out.putShort((short) (wave * envelope * volume * Short.MAX_VALUE));
    }
    return out.array();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  @Override
  public void dispose() {
    sounds.values().forEach(Sound::dispose);
  }
}
