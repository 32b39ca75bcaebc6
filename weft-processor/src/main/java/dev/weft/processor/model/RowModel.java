package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A {@code @Row} interface.
 *
 * @param query the generated query, inside which the class that implements the row is nested
 * @param identities the members that give the entity
 */
public record RowModel(
    ClassName type, boolean isPublic, ClassName query, List<Identity> identities, Shape shape) {
  public ClassName rowClass() {
    return query.nestedClass(Named.simple(type) + "Row");
  }
}
