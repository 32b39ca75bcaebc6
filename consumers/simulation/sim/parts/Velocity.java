package sim.parts;

import dev.weft.Component;

@Component
public record Velocity(float dx, float dy) {}
