package dev.weft.processor.model;

import java.util.List;

/**
 * A class that declares systems or observers.
 *
 * @param generated the name of the class that is generated for it
 * @param methods its systems and observers, in the order declared
 */
public record SystemsClassModel(
    Declaration declaration, ClassId type, ClassId generated, List<MethodModel> methods)
    implements TypeModel {}
