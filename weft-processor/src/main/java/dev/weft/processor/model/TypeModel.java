package dev.weft.processor.model;

/** One of the user's types for which code is generated. It is checked and written as a whole. */
public sealed interface TypeModel
    permits ComponentModel, DescribedModel, RowModel, SystemsClassModel {
  Declaration declaration();

  ClassId type();
}
