package dev.weft.processor.model;

/**
 * A generated Java file, for the front end to hand to its compiler.
 *
 * @param name its top-level class
 * @param origin the user's type that it was generated from
 */
public record SourceFile(ClassId name, String text, Origin origin) {}
