package sim.parts;

import dev.weft.Bundle;

public record Ship(Position position, Hull hull) implements Bundle {}
