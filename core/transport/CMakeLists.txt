# Only its headers: the library is loaded on first use.
find_package(LibArchive 3 REQUIRED)

cyano_library(MOC USES core_base Qt6::Network)
target_include_directories(core_transport SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
