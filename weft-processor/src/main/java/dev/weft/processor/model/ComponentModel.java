package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A record that gets a column and views.
 *
 * @param wholeOnly whether a check must see each value whole, which rules out setters
 * @param hasOwnEquals whether equal values may differ in their fields, or the other way round
 */
public record ComponentModel(
    ClassName type,
    boolean isPublic,
    ClassName column,
    ClassName ref,
    ClassName mut,
    List<Field> fields,
    boolean wholeOnly,
 boolean hasOwnEquals) {}
