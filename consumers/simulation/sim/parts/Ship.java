package sim.parts;

import dev.weft.Bundle;
import dev.weft.Described;

@Described
public record Ship(Position position, Hull hull) implements Bundle {}
