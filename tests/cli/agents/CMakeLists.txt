cyano_test(cli_agents USES test_agent_hosts resources)
