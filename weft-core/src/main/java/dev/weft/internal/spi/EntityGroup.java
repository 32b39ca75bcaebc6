package dev.weft.internal.spi;

import java.util.List;
import java.util.Map;

/**
 * Entities that are spawned together.
 *
 * @param members each entity's components by type
 * @param links those that lead from them; one whose target will not be alive is left out
 */
public record EntityGroup(List<Map<Class<?>, Object>> members, List<StoredLink> links) {}
