package mixed;

import dev.weft.Component;

@Component
public record Gust(int strength) {}
