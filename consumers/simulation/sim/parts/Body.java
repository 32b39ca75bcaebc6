package sim.parts;

import dev.weft.Row;
import org.jspecify.annotations.Nullable;

@Row
public interface Body {
  PositionRef position();

  @Nullable Mass mass();
}
