package dev.weft.runtime;

import dev.weft.internal.query.QuerySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds the description of a generated query. Terms are numbered from 0 as they are added. */
public final class Terms {
  QuerySpec spec = QuerySpec.EMPTY;
  int[] setters = new int[0];
  boolean lends;

  /** One list for each filter. Only a world knows which component types these belong to. */
  final List<List<Class<?>>> variants = new ArrayList<>();

  /** Starts a description for code of a version, which must not be newer than this runtime. */
  public Terms(int version) {
    Layout.require(version);
  }

  /** Adds a term that is read. */
  public Terms read(Class<?> type, boolean optional) {
    return with(spec.andTerm(new QuerySpec.Term(type, false, optional, null)));
  }

  /** Adds a term that is written. */
  public Terms write(Class<?> type, boolean optional) {
    return with(spec.andTerm(new QuerySpec.Term(type, true, optional, null)));
  }

  /** Adds a term that is written through the setters of a view. */
  public Terms writeFields(Class<?> type, boolean optional) {
    setters = Arrays.copyOf(setters, setters.length + 1);
    setters[setters.length - 1] = spec.terms().size();
    return write(type, optional);
  }

  /** Says that the loop hands out views, which checked mode must watch. */
  public Terms lendsViews() {
    lends = true;
    return this;
  }

  /** Adds a term that is read from the target of a relationship. */
  public Terms via(Class<?> relationship, Class<?> type, boolean optional) {
    return with(spec.andTerm(new QuerySpec.Term(type, false, optional, relationship)));
  }

  /** Requires components. */
  public Terms with(Class<?>... types) {
    return with(spec.andWith(List.of(types)));
  }

  private Terms with(QuerySpec next) {
    spec = next;
    return this;
  }

  /** Excludes components. */
  public Terms without(Class<?>... types) {
    return with(spec.andWithout(List.of(types)));
  }

  /** Requires at least one of the components. */
  public Terms anyOf(Class<?>... types) {
    return with(spec.andAnyOf(List.of(types)));
  }

  /** Requires that components were added since the system last ran. */
  public Terms added(Class<?>... types) {
    return since(true, types);
  }

  /** Requires that components have changed since the system last ran. */
  public Terms changed(Class<?>... types) {
    return since(false, types);
  }

  /** Requires that at least one of the components has changed since the system last ran. */
  public Terms anyChanged(Class<?>... types) {
    return with(spec.andAnyChanged(List.of(types)));
  }

  /** Requires that a component is of one of these subtypes. */
  public Terms withVariant(Class<?>... subtypes) {
    variants.add(List.of(subtypes));
    return this;
  }

  private Terms since(boolean added, Class<?>... types) {
    for (Class<?> type : types) {
      spec = spec.andSince(new QuerySpec.Since(List.of(type), added));
    }
    return this;
  }

  /** Lets disabled entities match. */
  public Terms includeDisabled() {
    return with(spec.andDisabled());
  }
}
