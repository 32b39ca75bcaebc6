package sim.parts;

import dev.weft.Component;
import dev.weft.Storage;

@Component(storage = Storage.SPARSE)
public record Mass(int tonnes) {}
