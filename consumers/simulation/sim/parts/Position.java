package sim.parts;

import dev.weft.Component;

@Component
public record Position(float x, float y) {}
