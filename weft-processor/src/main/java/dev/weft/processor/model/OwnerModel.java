package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;

/** A class that declares systems or observers, and the class that is generated for it. */
public record OwnerModel(ClassName type, boolean isPublic, ClassName systems) {}
