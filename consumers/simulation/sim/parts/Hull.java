package sim.parts;

import dev.weft.Component;
import dev.weft.Indexed;
import dev.weft.Requires;
import java.util.List;

@Component
@Requires(Velocity.class)
public record Hull(@Indexed(unique = true) long id, Kind kind, List<String> crew) {
  public enum Kind {
    BARGE,
    TUG
  }
}
