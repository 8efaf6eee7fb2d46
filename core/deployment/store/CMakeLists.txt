cyano_library(USES core_deployment_workflow core_system_platform PRIVATE Qt6::Sql)
