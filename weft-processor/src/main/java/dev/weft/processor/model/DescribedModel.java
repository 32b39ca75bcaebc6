package dev.weft.processor.model;

import java.util.List;

/**
 * A type whose declaration is written down, for builds that erase it.
 *
 * @param fields the names of its own instance fields, in order
 * @param variants the direct subtypes of a sealed type
 * @param isDataClass whether it is no record, but is made from its fields and holds nothing else
 */
public record DescribedModel(
    Declaration declaration,
    ClassId type,
    List<String> fields,
    List<ClassId> variants,
    boolean isDataClass)
    implements TypeModel {}
