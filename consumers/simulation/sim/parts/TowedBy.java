package sim.parts;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Relationship;

@Component
@Relationship
public record TowedBy(Entity tug) {}
