cyano_library(USES core_workflow PRIVATE Qt6::Sql)
