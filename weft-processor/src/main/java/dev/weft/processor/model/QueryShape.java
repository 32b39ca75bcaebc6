package dev.weft.processor.model;

import java.util.ArrayList;
import java.util.List;

/** Which entities a loop visits, and what it fetches from each. */
public record QueryShape(List<Fetch> fetches, List<Filter> filters, boolean includeDisabled) {
  /** Groups the fetches into terms. A term is one component, read from one entity. */
  public List<List<Fetch>> terms() {
    List<List<Fetch>> terms = new ArrayList<>();
    for (Fetch fetch : fetches) {
      if (terms.stream().noneMatch(term -> term.get(0).sharesTerm(fetch))) {
        terms.add(fetches.stream().filter(fetch::sharesTerm).toList());
      }
    }
    return terms;
  }

  public int termOf(Fetch fetch) {
    return terms().stream().map(term -> term.get(0).sharesTerm(fetch)).toList().indexOf(true);
  }

  /** Whether an entity can match without the term's component. */
  public static boolean isOptional(List<Fetch> term) {
    return term.stream().allMatch(fetch -> fetch.optional() && fetch.form() != Fetch.Form.RESULT);
  }

  public QueryShape withFilters(List<Filter> more) {
    List<Filter> both = new ArrayList<>(filters);
    both.addAll(more);
    return new QueryShape(fetches, both, includeDisabled);
  }

  /** The components that every matching entity has. */
  public List<TypeUse> required() {
    List<TypeUse> required = new ArrayList<>();
    for (List<Fetch> term : terms()) {
      if (!isOptional(term)) {
        TypeUse via = term.get(0).via();
        required.add(via == null ? term.get(0).component() : via);
      }
    }
    for (Filter filter : filters) {
      if (filter.kind().requiresItsTypes()) {
        required.addAll(filter.types());
      }
    }
    return required;
  }

  /** Whether this shape's {@code @Without} rules out every entity that the other matches. */
  public boolean excludes(QueryShape other) {
    return other.required().stream().anyMatch(this::excludes)
        || other.filters.stream()
            .filter(
                filter ->
                    filter.kind() == Filter.Kind.ANY_OF || filter.kind() == Filter.Kind.ANY_CHANGED)
            .anyMatch(filter -> filter.types().stream().allMatch(this::excludes));
  }

  public boolean excludes(TypeUse component) {
    return filters.stream()
        .filter(filter -> filter.kind() == Filter.Kind.WITHOUT)
        .anyMatch(filter -> filter.types().stream().anyMatch(component::sameAs));
  }
}
