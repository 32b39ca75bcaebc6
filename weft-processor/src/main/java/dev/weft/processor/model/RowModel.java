package dev.weft.processor.model;

import java.util.List;

/**
 * A {@code @Row} interface, with all that it inherits.
 *
 * @param members its abstract methods, sorted by name so that every build numbers its terms alike
 */
public record RowModel(
    Declaration declaration,
    ClassId type,
    List<Parameter> members,
    List<Filter> filters,
    boolean includeDisabled)
    implements TypeModel {
  /** The name under which the core looks for a row type's generated query. */
  public static ClassId queryOf(ClassId row) {
    return row.fullGeneratedName("Rows");
  }

  public ClassId query() {
    return queryOf(type);
  }

  /** The generated class that implements the row. */
  public ClassId rowClass() {
    return query().nested(type.simpleName() + "Row");
  }

  /** The members that give the entity. */
  public List<EntityParameter> entityMembers() {
    return Parameter.select(members, EntityParameter.class);
  }

  public QueryShape shape() {
    return new QueryShape(Parameter.select(members, Fetch.class), filters, includeDisabled);
  }
}
