rootProject.name = "game"

include("core", "lwjgl3")

dependencyResolutionManagement {
    repositories {
        mavenLocal()
        mavenCentral()
    }
}
