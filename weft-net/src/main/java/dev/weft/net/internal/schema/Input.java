package dev.weft.net.internal.schema;

import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.Bits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * One encoded input for one entity.
 *
 * @param entity the server's handle
 */
public record Input(long entity, Bits value) {
  /** Joins the inputs of one step. */
  public static Bits join(Collection<Input> inputs) {
    BitWriter out = new BitWriter();
    for (Input input : inputs) {
      out.write(input.entity, Long.SIZE);
      out.sized(input.value);
    }
    return out.toBits(null);
  }

  /** The inverse of {@link #join}. */
  public static List<Input> split(Bits frame) {
    List<Input> inputs = new ArrayList<>();
    for (BitReader in = frame.reader(); in.remaining() > 0; ) {
      inputs.add(new Input(in.read(Long.SIZE), in.sized()));
    }
    return inputs;
  }
}
