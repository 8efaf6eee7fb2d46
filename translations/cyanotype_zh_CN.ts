<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CanvasCommands</name>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete relationship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 into %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2 instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change relationship to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder the relationships of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale %1 as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop scaling %1 as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the members of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CanvasPrompts</name>
    <message>
        <source>scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to a new node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search relationships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move into…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 instead to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CloudStack</name>
    <message>
        <source>project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute offering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk offering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>network offering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VPC offering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACL rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>firewall rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>egress rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VPC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>security group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>public address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VPN gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>customer gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VPN connection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cyanotype</name>
    <message>
        <source>%1 has no agents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To install the agent of &apos;%1&apos;, run this on its host:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no agents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loopback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is from CYANO_AGENT_ADDRESS, which beats the setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the key that the host has now, as after rebuilding it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the hosts&apos; agents, and how far each has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that agents answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart agents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install agents again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or set where new agents dial back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to loopback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--format must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the blueprint or its imports is called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse all that a Cloudify Manager would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check blueprints, and explain each mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the fixes that are safe, in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a blueprint with its imports and types applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or folder of inputs, or NAME=VALUE. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the inputs, evaluate functions and count instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where a type, property, operation or plugin comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a mapping, with one &apos;name: value&apos; on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(command line)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: cyano COMMAND [OPTIONS]

Validates, edits and deploys Cloudify blueprints.

Commands:
%1
Run &apos;cyano COMMAND --help&apos; for a command&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: cyano %1 [OPTIONS]

%2

Options:
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch no import from the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON object from import addresses to local files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &apos;cyano %1 --help&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &apos;cyano --help&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ops is missing. See &apos;cyano edit --help&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a blueprint by a list of commands, leaving its other lines as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON list of commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the result here, and leave FILE as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner died, so the %1 workflow was interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on from here: cyano executions resume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on past failures: cyano uninstall %1 -p ignore_failure=true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The execution is being killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The execution will end once its running operations have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the blueprint&apos;s file with -b FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new deployment. Default: the blueprint&apos;s folder&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create a deployment from a blueprint, and install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall a deployment, and delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create a deployment, and run nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint&apos;s file, or its id on the manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget a deployment that is uninstalled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even if it has live instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a workflow, and wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept parameters that it does not declare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with an execution that failed, was cancelled or was interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a manager, run again the operations that were under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let an execution go on from the breakpoint where it is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End an execution once its running operations have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the running operations too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as --kill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: fixed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] %2: %3 of %4 operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment has been deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still out of reach. The run may be going on there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killing the running operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling once the running operations have finished. Press Ctrl-C again to kill them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. Go on in the window, or with: cyano executions continue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1 %2. Import it with: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no plugins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1. Import it with: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no blueprints. Add one with &apos;cyano blueprints add&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports of %1 now read %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer mapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No address is mapped. Map one with &apos;cyano imports map&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin&apos;s YAML, for a wagon that has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package&apos;s name, in place of the one it states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package&apos;s version, in place of the one it states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to call it; by default, its folder&apos;s or archive&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main file in a folder or archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the place of a blueprint with the same id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a plugin.yaml, source archive or wagon to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cfy&apos;s name for &apos;plugins add&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the plugins that &apos;plugin:&apos; imports can name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a plugin from the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a copy of a blueprint to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cfy&apos;s name for &apos;blueprints add&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the blueprints that &apos;blueprint:&apos; imports can name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a blueprint from the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a local file whenever this address is imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the file that an address is mapped to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the mapped addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the manager with --manager URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new folder. Default: the blueprint&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack a manager&apos;s blueprint into a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Cloudify Manager&apos;s address or profile, or &apos;local&apos; for this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager&apos;s CA certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the manager %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1, which runs Cloudify %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cfy has profiles. Take them over with &apos;cyano profiles import&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cfy has no such profile in ~/.cloudify/profiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out, since there is a profile of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep no password or token; CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN will give it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user. Without one, a token is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tenant. Default: default_tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a Cloudify Manager, and remember it under a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the managers&apos; profiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send commands to a profile&apos;s manager from now on, or to &apos;local&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over cfy&apos;s profiles, or one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget a profile and its password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node instance &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an execution, or a deployment with -d ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this node&apos;s instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this execution&apos;s events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on until the run has ended. With --json, print an object to a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the deployments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a deployment&apos;s inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a deployment&apos;s outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a deployment&apos;s capabilities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the executions, oldest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one execution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the node instances and their states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one node instance, with its runtime properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the log of a deployment or an execution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--fail names &apos;%1&apos;, which is not a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--fail names &apos;%1&apos;, which implements no such operation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a rehearsal: nothing is run, and nothing is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fix (--fix applies it):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fix:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--task-retries takes a whole number, or -1 for no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--task-retry-interval takes a number of seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--task-thread-pool-size takes a whole number from 1 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--fail is only for a rehearsal. Add --dry-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workflow parameters: a YAML or JSON file, a folder of them, or k=v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often to retry a failed operation; -1 for ever. Default: 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to wait before a retry. Default: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many operations may run at once. Default: 32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse: follow the real order, but run and change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --dry-run, make a node&apos;s operations fail, or just one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs: a YAML or JSON file, a folder of them, or k=v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels for the deployment, as key:value,key:value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; is not written as key:value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the value, which will not be shown, and press Enter:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the value with -s or with -f, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; already exists. Change it with &apos;cyano secrets update %1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no secret &apos;%1&apos;. Make it with &apos;cyano secrets create %1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret must be UTF-8 text. Encode binary data first, with base64 for example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value. Others can see it in the list of processes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with the value. With neither option, it is read from standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the value if it exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a secret in the keychain, or on the manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a secret&apos;s value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the secrets&apos; names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a secret out of the keychain, or off the manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the deployment with -d ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designs Cloudify blueprints, deploys them and watches them run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blueprint, its folder, or a zip or tar.gz archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch no import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON file that maps import addresses to local files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the blueprint into an .svg, .png or .pdf file, with no window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported, because the blueprint has errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved positions are not used. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--export draws exactly one FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. Use --export, or the cyano command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is lost. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; got no further than the stage &apos;%2&apos;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has never dialled back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not answer, and its agent_config has no address, user and key or password to log in with. Restart its host, or reinstall it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not answer, and only its own first boot can install it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not answer, and there is no login for its host. Run this there: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not removed from its host. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fetched its installer from %1, but did not connect. See the log of its user data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never dialled back to %1 in %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is this machine&apos;s loopback address: set CYANO_AGENT_ADDRESS to one that the host can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the host has curl and has run its installer, and that no firewall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no address: neither an ip property nor such a runtime property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its agent_config names no user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the host was rebuilt, &apos;cyano agents reinstall --accept-host-key&apos; trusts the new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its installer did not finish in 3 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents cannot dial back, because Qt&apos;s OpenSSL plugin is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The listener has not heard from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instance &apos;%1&apos; no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be probed from here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its report makes no sense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; answers again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is out of touch, and has %2 s to come back. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not started, because &apos;%2&apos; cannot be reached. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to &apos;%1&apos; was lost while %2 ran. %3 It may still be running: resume the execution to follow it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input &apos;%1&apos; holds a secret, which a shell could pass on only in a command line. Name it with letters, digits and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was cut short, because its host restarted or its processes were killed. It may have done part of its work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was already started on its host, and is followed from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The listener for agents does not start. &apos;cyano serve-agents&apos; says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The listener for agents has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not answer within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents cannot be listened for on %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not HOST:PORT, such as 192.0.2.7:5671.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host can dial &apos;%1&apos;. Give the address at which hosts reach this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port can be opened for agents: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It dialled back after its token had expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has stopped dialling back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype, and was left as it is. Upgrade, or set CYANO_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The host says: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not on its host. Reinstall it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shell ended with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sudo has rejected the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sent a request that is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to dial back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for an address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for its port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port reachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authenticated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state folder %1 cannot be created, or belongs to someone else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s encoding is not UTF-8; it may have been saved as UTF-16 or in a Windows code page. Save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The changes overlap, or do not fit the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later version of Cyanotype made the resource of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer to a request was lost, and it may have made any of these: %1. Delete or rename all but one, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found %1, which an unanswered request had made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Waiting ended after %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 is created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 is configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 is started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only when a workflow asks for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each instance of %2 holds its own instances of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all_to_one: every instance of %1 links to the same one instance of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all_to_all: every instance of %1 links to every instance of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both are in the scaling group %1, so links stay within each instance of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint gives null here, or takes it from an input or property that is null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing makes %1 wait for %2, so another run may read null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node %1 has no property &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node %1 has the property &apos;%2&apos;: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads the instance %1, which is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a real run can tell its runtime property &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no runtime property &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its runtime property &apos;%1&apos; is %2, which has nothing at &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its runtime property &apos;%1&apos; is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the execution %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was read too early: &apos;%1&apos; was written later, by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime property &apos;%1&apos; of %2 never held &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; had been removed from %2, by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has written &apos;%1&apos; on %2. Did you mean &apos;%3&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 had not finished starting, and nothing has written &apos;%1&apos; on it since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has written &apos;%1&apos; on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relationship makes %2 wait for %1, so the order is the wrong way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No relationship makes %1 wait for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes first, because it has the relationship %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the relationship %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the previous step of the same instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over, and waits for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended before %1 could finish. Resume it to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is waiting for its next attempt: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is paused before it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is paused at its failure: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready, but the run is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready, but the run is being cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready, and waits for a free place: at most %2 operations run at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blueprint is a mapping of sections, but this file holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing the required property %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing the required properties %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no property &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type declares none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Cloudify Manager accepts only true or false for &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function here works in Cyanotype alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type %2, but is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; of &apos;%2&apos; has the type %3, but is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must equal %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be greater than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be less than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be in the range %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length must be at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length must be at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be text that matches %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of two numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constraint is an operator with its argument, such as &apos;min_length: 3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no constraint &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, but is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has constraints, so its value cannot be a function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; breaks its constraint &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of &apos;%1&apos; have the type %2, but one is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs %2, and the blueprint is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main file&apos;s version applies to all that it imports. Raise it, or import a release of this file that suits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the version to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write its entries without a dash in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start each item with a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name must be text, but YAML reads %1 as something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each item of &apos;%1&apos; must be text, but this is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not allowed in &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing its &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input&apos;s name, or [input, key, ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[node, property, ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[node, attribute, ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[node, attribute or [path], ...], each once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a secret&apos;s name, or [secret, key, ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[deployment, capability, ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a capability&apos;s name, or [capability, key, ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[group, capability or [capabilities], ...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a label&apos;s key, or [key, index]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[tenant, name], or [deployment, id, name, blueprint or owner]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ids, names or count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of mappings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[text, text to find]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[text, old text, new text], and perhaps a count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[text, separator], and perhaps an index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; depends on itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no input &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare the input &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a relationship&apos;s operation, use SOURCE or TARGET.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for a relationship&apos;s operations; a node is SELF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the node instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 means nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value for the property &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For what is known only at run time, use get_attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a space after the colon this is plain data, not a call of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a function, so this mapping is passed on as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node is already named &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group needs at least one member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>properties on an import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a plain value, a list or a function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space after the colon makes this import a mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import is an address, or one address with its properties under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace &apos;%1&apos; may not contain &apos;--&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin has no property &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is imported twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more imports than the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base types cannot have a namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &apos;blueprint:&apos; import needs a namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another blueprint already has the namespace &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; imports itself under a namespace, which would never end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its imports, the blueprint is past the limit of %L1 values or %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from 1, UNBOUNDED or a function, but is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from 0 or a function, but is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1_instances (%2) is greater than %3_instances (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of instances must be known before anything runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling group &apos;%1&apos; has members in both &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its members must share one container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scaling groups contain each other through their members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the deployment has more than %2 instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count is multiplied by those of the containers and groups around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this relationship, more than %1 pairs of instances are linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use connection_type all_to_one, or put both nodes in a scaling group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relationship type &apos;%1&apos; cannot be deployed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derive it from depends_on, connected_to or contained_in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection_type of this relationship must be all_to_all or all_to_one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are both in scaling group &apos;%3&apos;, so all_to_one cannot link them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use all_to_all, which stays within each instance of the group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; receives a mapping with the key &apos;default&apos;, not the value under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;default&apos; belongs in types; a template gives the value itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the value itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has this relationship to &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blueprint that uses &apos;%1&apos; cannot be deployed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must derive from contained_in, connected_to or depends_on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is installed remotely, which needs a key or a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one under &apos;agent_config&apos;, or set its &apos;install_method&apos; to none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the key from a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install no agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keystone v3 needs a domain, and this lacks %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On most clouds it is &apos;Default&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the domain &apos;Default&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; may read &apos;%2&apos; too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relationship makes &apos;%2&apos; wait for &apos;%1&apos;, so &apos;%3&apos; is not yet set while &apos;%1&apos; is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No relationship makes &apos;%1&apos; wait for &apos;%2&apos;, so &apos;%3&apos; may still be null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add depends_on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; (U+%2) is not an ASCII character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Cloudify Manager allows only ASCII in keys and values; comments may hold anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with plain characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written in plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever reads the file has it. Keep it in a secret, and read it with get_secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it from the secret &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be in any of the plugins %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script &apos;%1&apos; for &apos;%2&apos; does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path starts at the main file&apos;s folder, whichever file names it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a plugin &apos;%2&apos;, which no import declares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base types declare it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No script has the path &apos;%1&apos; either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mapping is inherited from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be given, since the implementation is itself a script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in more than one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one file may have &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is also at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This definition of &apos;%1&apos; is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one imported from %1 replaces it. Give yours another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined in two files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at %1 and at %2. Rename one, or import one under a namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like a node, but sits inside &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent it like the other nodes. Containment is a relationship.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outdent &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a property, and belongs under &apos;properties&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node cannot have both &apos;instances&apos; and &apos;capabilities&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;instances&apos; is the older form; keep &apos;capabilities&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;deploy&apos; cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for &apos;%2&apos;, which the template of &apos;%3&apos; does not define.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation that the target only inherits from its type does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be less than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no executor &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be %1 or %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type&apos;s operations need values for these inputs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give them under the operation&apos;s &apos;inputs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node %1 has the type %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input %1 is declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workflow %1 is mapped to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type %1 is defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The property %1 is declared by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives it a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an inline script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation %1 is declared by %2, and does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation %1 is mapped to %3 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 is its task %2; no operation here is mapped to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 is declared, with the executor %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It inherits from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file is built in, and answers the import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file answers the import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function of &apos;%1&apos; belongs under a key &apos;value&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it under &apos;value&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(typed value)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is given for &apos;%1&apos;, which is not declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions refer to one another more deeply than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments of %1 must be known before anything runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds nothing at &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is to be installed, but has no &apos;source&apos; or &apos;package_name&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &apos;install: false&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is longer than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>string_split needs a separator that is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>string_split gives more parts than the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>string_split gave %n parts, so there is none at index %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The blueprint expands past the limit of what can be processed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for defaults, data types or functions that repeat one another many times over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, YAML reads %2 as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotes keep it as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only type of policy is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy needs at least one target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no group &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy targets groups, not nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in two scaling groups, &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; is a member of itself, through %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups are nested more deeply than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; scale together, but are not contained in the same node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to the group, or move one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is being declared here, but is given %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A declaration is a mapping; a value goes under its &apos;default&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;item_type&apos; applies only to the type list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item type must be a primitive type, and &apos;%1&apos; is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden and required, so it needs a default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;display&apos; applies only to the type textarea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>get_attribute cannot be used here: this value is needed before anything runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like &apos;30 min&apos;, &apos;2 weeks&apos; or &apos;1d&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no time zone &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like &apos;2030-01-31 18:00&apos;, &apos;18:00&apos; or &apos;+2 days&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes are contained more deeply than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be contained in both &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node has at most one relationship that derives from contained_in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this one depends_on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a relationship to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These nodes wait for one another in a cycle: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the relationship from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; runs &apos;%2&apos; with the plugin &apos;%3&apos; on a host, but is contained in none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contain it in a compute node, or give the operation the executor %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contain it in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is defined in terms of itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types build on one another more deeply than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a primitive type, and cannot be redefined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node type &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no relationship type &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no data type &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no policy type &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no policy trigger &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in utilities plugin is partial: it has only CloudConfig and RSAKey. Add the real plugin.yaml with &apos;cyano plugins add FILE&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such types come from %1, which is not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a name from version 2 of the OpenStack plugin, which needs its compat.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a version of the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The versions are %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint is missing its &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written in %2, which is newer than the blueprint&apos;s %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no node templates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud no longer has that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint has that already, as &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group %1 is defined in an imported file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no group called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling groups need cloudify_dsl_1_3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node or group called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group cannot be inside itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already scales with the group %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of instances must lie between the least and the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;instances&apos; takes no limits. They need &apos;capabilities: scalable&apos; in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defined in %2. Open that file to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a meaning of its own in functions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a node called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a group called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 also names %2, so renaming it only here would break the blueprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a type called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no node called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no %2 relationship to &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;path&apos; must be a list of keys and indices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a string that is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;op&apos; must be one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands must be a JSON list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node cannot have a relationship to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would make a cycle: %1 already depends on %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has this relationship to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already inside %2, and a node can have only one container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer has that relationship.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That relationship is written in an imported file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node cannot go inside itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still names %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reads a value from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 reads a value from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer inside %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses its %2 relationship to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group %1 is left empty, and is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group %1 loses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a node, a comma, and then the name of a property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already an input called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a value without functions can become an input&apos;s default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input of the deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A property of a node, as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runtime property of a node&apos;s instance, read when it is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runtime property of each instance of a node, as a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime properties of each instance of a node, by instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stored secret, which stays out of the blueprint and the logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capability of another deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capability of the parent deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capability of each deployment in a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of one of the deployment&apos;s labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fact about the deployment or its tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployments that use this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several values joined into one text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several mappings joined into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where one text first occurs in another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text with a part replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text cut into a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text in small letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text in capitals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stored secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runtime property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of length %1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of length %1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s stored inputs no longer fit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store is damaged: the instance &apos;%1&apos; does not fit its blueprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These functions refer to each other in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deployment has no input &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a Cloudify Manager: this machine has no deployment groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands for no instance here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>get_attribute names the node &apos;%1&apos;, which has no instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>get_attribute cannot tell which of the %1 instances of &apos;%2&apos; is meant. Use get_attributes_list, or put both nodes in one scaling group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; is not JSON that holds &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>get_capability cannot be answered. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no capability &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment has no label &apos;%1&apos;. Give it one with --labels %1:VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; has no value number %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>get_sys does not know &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no instance &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime property &apos;%1&apos; was not changed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user set the runtime property &apos;%1&apos; to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user removed the runtime property &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine cannot run the plugin &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy through a Cloudify Manager that has it, map these operations to scripts, or put its Python source in the blueprint&apos;s plugins folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine cannot run the workflow &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a Cloudify Manager. Here, execute_operation can run its operations one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deployment has no workflow &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing left to resume. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine cannot uninstall &apos;%1&apos; as part of &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; relies on &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That affects %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other operations that failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is still %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its runtime properties: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the %1 workflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resuming the %1 workflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 workflow succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 workflow was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 workflow failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something may remain of these instances:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started for %1 -&gt; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(attempt %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine cannot run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It timed out after %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has not started yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed, but the workflow goes on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again in %1 s: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepped by the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retried by the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped by the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continued by the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused before it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at this failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user asked to pause before the next operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user changed where the run pauses or fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files that this blueprint uses come to more than %1 files or %2 MB, which is the most that a deployment keeps. Let a script fetch the large ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s copy of its blueprint, %1, cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was written by a newer Cyanotype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a mapping from nodes to positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x and y must be whole numbers from -%1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a layout file: it has no version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Cyanotype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no YAML file at the top of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which file is the main one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the blueprint&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library&apos;s blueprint &apos;%1&apos; cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint &apos;%1&apos; is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it with &apos;cyano blueprints add FILE -b %1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a blueprint&apos;s name. Use letters, digits, dots, single dashes and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library already has a blueprint called &apos;%1&apos;. Remove it, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a blueprint: it has no &apos;tosca_definitions_version&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the blueprint was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import is a path, an http, https or file URL, &apos;plugin:NAME&apos; or &apos;blueprint:ID&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import %1 is a web page that shows the file, not the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file itself is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your import mappings cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; leads to %2, which is unusable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the import map %1, &apos;%2&apos; must have a path as its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import map %1 is unusable. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import map %1 is not JSON: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import map %1 must be an object from address to file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address to map is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot stand in for the import. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not mapped to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be downloaded while offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be downloaded. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a web page. Give the address of the file itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid YAML. Line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a YAML mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes &apos;version&apos; and &apos;distribution&apos;, but not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add its plugin.yaml, source archive or wagon with &apos;cyano plugins add&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (built in, and used for any %2.x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.x or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version of the plugin &apos;%1&apos; matches &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has %1. Add another with &apos;cyano plugins add&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import of the plugin &apos;%1&apos; is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library&apos;s plugin &apos;%1&apos; cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin does not state its package_name and package_version. Write them in its YAML, or give them with &apos;cyano plugins add --name NAME --plugin-version VERSION&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a package&apos;s name or version, which have only letters, digits, dots, dashes and underscores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces an earlier copy of the same version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin was removed again while it was being added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is built in, and cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; to remove: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a plugin&apos;s YAML: it has no &apos;plugins&apos; section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file was left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plugin.yaml in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wagon %1 has no plugin.yaml of its own inside or beside it. Add the plugin.yaml instead: it is all that is kept of a plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the plugin was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a version or a range such as &gt;=3.2,&lt;4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype. Upgrade to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CA certificate %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no deployment &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no execution &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects to %2, and credentials are not sent on. If that is the manager, use it as the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web server at %1 refuses an upload this large. Leave files out, or have its limit raised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proxy at %1 answered with an error page (HTTP %2), so the manager&apos;s service is down, busy or restarting. Wait, or ask its administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with a web page (HTTP %2), not as a Cloudify Manager does. Check the address, and whether a proxy or a login portal is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the token, which is wrong, expired or revoked. Get a new one, or use a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the password of &apos;%2&apos;, or the account is locked. Correct the user and password, or ask the manager&apos;s administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not allow this: %2. Check the tenant &apos;%3&apos;, or ask the manager&apos;s administrator for a role in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in maintenance mode. Wait, or ask its administrator to run &apos;cfy maintenance-mode deactivate&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had an internal error: %2. Its administrator will find more in the REST service&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another execution of this deployment is running. Wait for it to end, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the manager&apos;s administrator for its CA certificate, and name that in the profile or in LOCAL_REST_CERT_FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your network, and that %1 is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager says that it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workflow was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager&apos;s agents dial the manager, at an address that its administrator sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager&apos;s deployment cannot be rehearsed, but its blueprint can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager cannot pause a run. Use breakpoints on this machine or in a rehearsal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a rehearsal can make an operation fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager keeps no history of states and runtime properties to replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written. Is the disk full?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;. &apos;cyano profiles list&apos; shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the user and password out of the manager&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager&apos;s address looks like https://manager.example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address starts with https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring with the password or token for %1 is missing or locked. Unlock it, or set CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs credentials. Set CLOUDIFY_USERNAME and CLOUDIFY_PASSWORD, or CLOUDIFY_TOKEN, or put them in a profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile needs a name other than &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring is missing or locked, so the password or token cannot be kept. Unlock one, or save the profile without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring is missing or locked, so the password cannot be taken out of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be an id on a manager. Use unaccented letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have the blueprint &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload it with &apos;cyano blueprints upload FILE -b %1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing the blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploading the blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager is reading the blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint is still %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating the deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its creation was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; already exists. Choose another id, uninstall it, or go on with &apos;cyano executions start install -d %1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; was created, but its workflow did not start. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a blueprint that %2 has accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a blueprint called &apos;%2&apos;. Remove it, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the blueprint&apos;s folder, so a manager would not get it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it there, and name it by a relative path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is Cyanotype&apos;s own setting, which a manager ignores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager does not fill in this placeholder, so no agent would be installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Terraform variable cyanotype_agent_install, which is empty there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloudify&apos;s CloudStack plugin needs Python 2, which no current manager has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have the plugin &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the plugin &apos;%2&apos; only as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload its wagon from the Target menu, or with &apos;cyano plugins upload&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no secret &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create it there. Neither your keychain nor %1 variables are sent to a manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses this: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; needs the parameter &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; has no parameter &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment has no workflow &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; could not be created, so it can only be deleted. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request was not sent again. It shows no effect so far, but look before you repeat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The execution %1 is still %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager has its own settings for retries and parallel operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write max_retries and retry_interval on an operation to change them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager cannot pause a run, so it will pass the breakpoints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The execution %1 cannot be resumed: it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The execution %1 is not running: it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runtime property needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment was not deleted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment is still there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint&apos;s archive lacks its main file, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a wagon. A manager needs the plugin&apos;s .wgn file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager needs the plugin&apos;s YAML too, and there is no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploading the plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret needs a name and a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be kept in the library under that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have it either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint&apos;s text is not shown, only its nodes. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment is being changed. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no agent to run this. What must come before the agent needs the executor %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key or a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To install an agent on &apos;%1&apos; by logging in, it needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give them under agent_config, or choose another method there. With install_method: none, its operations run on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the install_method &apos;%2&apos;, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; has no script_path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script %1 does not exist, or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set CYANO_AGENT_ADDRESS, or run &apos;cyano agents address&apos;, with a HOST:PORT at which hosts reach this machine; or use the install_method remote, which needs no way back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agents of &apos;%1&apos; are to dial back to loopback, which no other machine can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should hold a JSON object with CloudStack&apos;s address and keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cloudstack_config has no %1. Give it there, in ~/cloudstack_config.json, or by the variables CS_API_URL, CS_API_KEY and CS_API_SECRET.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cs_api_url should be like https://cloud.example.com/client/api.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ca_cert %1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CloudStack refused %1: %2 (error %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer to %1 has HTTP status %2, and is not CloudStack&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check cs_api_url, which usually ends in /client/api.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job %1 for %2 is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job %1 for %2 failed: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job %1 for %2 failed: %3 (error %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CloudStack is still at work on the %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CloudStack has no %1 &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one %1 is called &apos;%2&apos;: %3. Give its id instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CloudStack plugin has no function &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the property %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address %1 does not belong to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The private key cannot be written to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a private_key_path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The private key of an external key pair should be at %1, but cannot be read there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists, and is not overwritten. Choose another private_key_path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the job %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later version of Cyanotype started a job for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CloudStack no longer knows what came of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CloudStack could not make the %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine is only destroyed, and holds up its networks until CloudStack expunges it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address has become its network&apos;s source NAT, and is released with the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has both an acl and a firewall. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is external, so it needs the name or id of a %2 as its resource_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should be a CloudStack %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of %2 has not been made. Is one of its CloudStack relationships missing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 %2 of %3 no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CloudStack offers this account no zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No zone is named, so the first of these is used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using the existing %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made the %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is connected to the floating IP %2, but has no portmaps to forward from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should be a list of maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos; where it needs a port, or a range of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of a rule in %1 is &apos;%2&apos;, but must be ingress or egress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 rule in %2 needs ports, or a start_port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the portmaps needs a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has both a key_name and a relationship to a key pair. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine of %1 has not been made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine %1 is not running: its state is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine %1 is not on the management network &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume needs a size or a disk_offering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No disk offering has %1 GB or lets the size be chosen. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is external, but CloudStack has no such %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the input %2, or a relationship to exactly one %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host in fabric_env is empty. Does this node wait for the one that gives the address?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fabric_env names no host, and this node is in no compute node that has an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fabric_env names no user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input &apos;commands&apos; must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To trust the new key, remove the host&apos;s line from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the Fabric plugin it has run_script and run_commands. Use those, or deploy through a Cloudify Manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; has no %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 has not been created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one %1 is called &apos;%2&apos;. Give one of their ids instead: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 has the name or id &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud did not say which %1 it made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No OpenStack cloud is named. Give client_config an auth_url and a login, set the OS_* variables, or write a clouds.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set OS_CLOUD, or `cloud` in the kwargs of client_config, to one of the clouds in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keystone v3 needs %1_domain_name or %1_domain_id in client_config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives neither a username and password nor an application credential.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ca_cert %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ca_cert %1 holds no certificate in PEM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auth_url &apos;%1&apos; is not an http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OpenStack plugin has no function %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record set needs a zone_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a flavor&apos;s description and extra_specs can be updated, not: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give floating_network_id or floating_network_name, but not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floating IP needs a floating_network_id, a floating_network_name or a relationship to an external network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floating IP %1 is in use by the port %2. To take it anyway, set allow_reallocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server of image_url answered %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room to download the image: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploading the image&apos;s contents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is still attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no IPv4 address %1 for a floating IP to lead to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input floating_ip names no address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vCPU, %2 MB, %3 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>external</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login of %1 needs %2 %3, which is known only when deploying. Use a secret or a default, or choose a cloud from clouds.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using the existing %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left the external %1 in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use_external_resource needs the id or name of a %1 in resource_config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of %2 has not been created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are both external, so they should be connected already, but they are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has both the property &apos;%2&apos; and a relationship to %3. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is external, so it should be connected to %2 already, but it is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server is named for the port to be attached to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This adds up %1. Free some, or ask for a larger quota.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenStack&apos;s quotas could not be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in %2 more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quota is for nova, neutron or cinder, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quota &apos;%1&apos; has no room for %2 more: %3 of %4 are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy applies to one object, but %1 is applied to several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy needs an object_id and an object_type, or the relationship rbac_policy_applied_to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy matches, so none was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one policy matches. Tell them apart by action and target_tenant: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(request %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is related to more than one external network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a relationship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given its external network more than once: by %2. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes need a resource_id or a relationship that names their router.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The external port %1 cannot join a router, since Neutron deletes a port when it leaves one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remote_group_node &apos;%1&apos; is not a related security group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use_password needs a relationship to a key pair that this deployment generates, or that has a private_key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has not yet posted its password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nova has not finished with the volume %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nova could not attach the %1, which is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reboot_type &apos;%1&apos; is neither soft nor hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server needs an image, an image_id or a volume to boot from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user_data must be text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>encode_user_data is false, but user_data is not base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user data comes to %1 bytes in base64, and Nova takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server needs a flavor or a flavor_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer of %1 is not JSON: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging in with the settings of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The credentials in %1 were refused. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave no token. Is it Keystone&apos;s address?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login is for no project. Give it a project_name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cloud has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2 address in the region &apos;%3&apos;. It has: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manila could not give %1 access to the share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no access yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manila could not take access to the share from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still has access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input snapshot_name is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is still attached to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2, which this machine does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will fail, unless an earlier operation installs that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a terraform_address, but no relationship to the Terraform module that makes that machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no free machine %2 with an agent that is known to be its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the slipstream in that resource&apos;s block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of %1 has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host is the machine %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugins of &apos;%1&apos; are not downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform gets each provider from its registry or mirror, or from plugins_dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; enables %2, which this machine does not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module is applied without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These flags of &apos;%1&apos; are given to no command: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module&apos;s source %1 cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; holds the slipstream, but no resource of its module uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No machine can enrol with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set CYANO_AGENT_ADDRESS, or run &apos;cyano agents address&apos;, with a HOST:PORT at which they reach this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machines of &apos;%1&apos; are to dial back to loopback, which no other machine can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the plan that terraform_plan showed, so nothing was applied. Run terraform_plan again, or set force to true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform&apos;s state still lists %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These resources are missing or must be replaced: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An import needs a resource_address and a resource_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To move the state, give a backend with a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has not been applied yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine does not run %1. Run that tool yourself, or deploy through a Cloudify Manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform was interrupted. What it had done is in its state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither tofu nor terraform is on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The executable_path %1 is not a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get OpenTofu from https://opentofu.org/docs/intro/install/ or as conda-forge&apos;s package opentofu, and put it on the PATH or name it in terraform_config.executable_path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not finished, and will be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its agent was installed, but is not connected. See the log in the agent&apos;s folder there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its agent is connected, but its boot has not reached finalizeServer. A command before that has failed or hangs; see its boot log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a new machine. Heal &apos;%2&apos; to install its software there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent of %1 is connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait for the agents of %1 was interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 s, these machines have not reported: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the agents of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was told to dial back to %1, which no other machine can reach. Set CYANO_AGENT_ADDRESS to a HOST:PORT that it can, and resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never dialled back to %1. Most likely it has no route there, a firewall is in the way, or its image did not run the script, which happens only at its first boot; see its boot log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Terraform of an interrupted run is still at work. It is asked to save its state and end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module has no source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a placeholder, but is not part of the source, and so is not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source&apos;s own terraform.tfstate is not used: each deployment has its own state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime property resources is left out, since it would be larger than max_runtime_property_size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store_output_secrets names &apos;%1&apos;, which is not an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; cannot be kept as the secret &apos;%2&apos;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of &apos;%2&apos; must be a mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered with the status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no revision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 files or %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither a folder nor a zip or tar archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module&apos;s source %1 cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform is still at work on &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Terraform state %1 cannot be read, and may list resources. Move it away first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Terraform state of &apos;%1&apos; still lists %2. Destroy them with its operation cloudify.interfaces.lifecycle.delete, or take %3 away to look after them yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source_path &apos;%1&apos; leads out of the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has no .tf file in its folder &apos;%1&apos;. Check source_path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tfvars file &apos;%1&apos; is not in the module&apos;s folder, or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rendering %1 needs Python 3, but python3 is not on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be rendered. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>openssh_format cannot be false: public keys are made in no other format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The algorithm must be RSA, or ED25519 with no passphrase, and not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; exists already. Set use_secrets_if_exist, or choose another key_name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of the secrets &apos;%1_private&apos; and &apos;%1_public&apos; exists. Create the other, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already, and is left as it is. Remove it, or choose another %2_key_path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resource_config must be a mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected &apos;node&apos; or &apos;instance&apos; here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on no host that has an ip property or runtime property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runtime property takes one value. Put quotes around a value with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation that started this script is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request may hold at most 16 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script asked to be run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script gave up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relationship&apos;s operation has no &apos;%1&apos;. Use &apos;source %1&apos; or &apos;target %1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a relationship&apos;s operation has a &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what you want, as in &apos;ctx node properties port&apos; or &apos;ctx logger info Hello&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &apos;ctx logger LEVEL MESSAGE&apos;, where LEVEL is debug, info, warning or error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ctx may only abort or return once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s copy of its blueprint has no resource &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; means nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These properties cannot be written that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no property &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place for &apos;%1&apos; on that path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This blueprint needs Python 3, but python3 is not on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it, or set CYANO_PYTHON to its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script renders a template, but %1 has no Jinja2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it: &apos;apt install python3-jinja2&apos; or &apos;pip install jinja2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not work as Python 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid Python 3 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 imports %2, which this machine does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That part of Cloudify needs a manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it for %1, unless an earlier operation does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input &apos;%1&apos; is over 128 KB or holds a NUL, so it cannot be put in the environment. A Python script can take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret in its process.args or command_prefix would show in the list of processes. Pass it as an input, which the script gets in its environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one of the inputs script_path and script_source must be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be fetched: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its working folder %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (its interpreter is %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was ended by signal %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1 more bytes of this line were cut]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This script&apos;s log is full, so all but its last lines will be cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1 lines of output were cut here]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be created, or belongs to someone else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs Python 3, but python3 is not on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder can be made in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the keyring, which is missing or locked. Start and unlock it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keyring is missing or locked (%1). Start and unlock one, such as gnome-keyring or KWallet, or supply the secret in the environment variable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or remove it and create the secrets again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret&apos;s name may hold only letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret&apos;s value must be text, of at least one character and at most 1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no secret &apos;%1&apos; in the keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment that made it is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; does not exist. Create it with &apos;cyano secrets create %1&apos;, or set the environment variable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store %1 cannot be written (%2). The disk is probably full: make room, and try again. What was already stored is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store %1 is damaged (%2), and was left as it is. Restore it from a backup, or set CYANO_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s folder %1 cannot be locked: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store %1 was written by a newer Cyanotype, and was left as it is. Upgrade, or set CYANO_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store %1 is damaged: its records of the deployments are gone. Restore it from a backup, or set CYANO_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is busy with the %2 workflow. Wait for it, or stop it with &apos;cyano executions cancel %3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another command is using the deployment &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner&apos;s socket cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The execution %1 has already succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later execution has changed the deployment, so this one cannot be resumed. Start the %1 workflow again; it goes on from the present states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; still has live instances. Uninstall it first, or delete it by force and leave behind whatever they hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than %2 files or %3 MB, so the deployment keeps only the files that the blueprint and its scripts name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the blueprint a folder of its own to have all of it kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a secret&apos;s value, so the deployment keeps no copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a deployment&apos;s id. Use letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The execution %1 is not paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal uses no secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal needs a temporary folder: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runner %1 cannot be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is not a heredoc with a script or a cloud-config that can be added to. Put %2 and then %3 where its commands are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its closing brace must first be put on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written in JSON, which is usually generated. Add the slipstream at its origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the slipstream already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for its agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To destroy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forces replacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be forgotten, but not destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the new address of a resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be changed in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan: %1 to create, %2 to change, %3 to replace, %4 to destroy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The placeholder %1 is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 and %2 are replaced. Give other values as Terraform variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archives need libarchive 3, which could not be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its entry &apos;%1&apos; leads outside the archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its entry &apos;%1&apos; cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 cannot be unpacked. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name must end in .zip, .tar.gz or .tgz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; leads outside %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; leads to a folder that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 holds more than the limit of %2 files or %3 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 cannot be written. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL could not make a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An RSA key has from 1024 to 16384 bits, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key file %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a public key, but the private one is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a private key in OpenSSH&apos;s or the PEM format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost its line breaks. In YAML, write it after `|`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an RSA key with no passphrase can decrypt a server&apos;s password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s password was not encrypted for this key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No certificate can be made for &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host %1 is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secure connection to %1 was made: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply of %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A library could not be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripts of an interrupted run are still running, and cannot be ended. They have %1 in their environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot log in to &apos;%1&apos;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both a host and a user are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no host has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection refused. Nothing listens on that port, or not yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timed out. Check the address, and that security groups and firewalls admit that port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1 with %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot log in to %1 as &apos;%2&apos;: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 failed: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> This build has libssh2 %1, which cannot use RSA keys with current servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jump host for %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the jump host cannot reach it, or may not. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host key changed, from %1 to %2. Either the host was replaced, or another is posing as it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host allows only these methods: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either it is not this user&apos;s, or this is the wrong user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>password rejected. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key and password rejected. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either the host has not been given it, or this is the wrong user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key rejected. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no key or password is given, and no ssh-agent has a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the password has expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key needs a passphrase, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key&apos;s passphrase is wrong, or the key is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host closed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timed out. The port is open, but no SSH server answers in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong user. The host wants &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection lost. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its answer is not WinRM&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection lost. The host has closed the shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command line may have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WinRM needs a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host opened no shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host key changed: its certificate was %1 and is %2. Either the host was replaced, or another is posing as it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what answers there does not speak HTTP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its answer is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection lost. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection lost. The host has stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timed out. The port is open, but WinRM does not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no WinRM at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it answers with HTTP status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host allows only these methods: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>password rejected. Either it is not this user&apos;s, or this is the wrong user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over HTTP, Windows also refuses Basic unless AllowUnencrypted is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NTLM needs the package gss-ntlmssp on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NTLM failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answer is not encrypted as it should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allow_reinstall is false, but only reinstalling can heal %1%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deployment has no node instance &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; must be a mapping, such as {key: value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 matches nothing in this deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances can be included or excluded only when scaling in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an instance of &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both included and excluded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many instances are excluded: &apos;%1&apos; would have to go as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deployment has no node or scaling group &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter &apos;delta&apos; must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be scaled by %2, because its count is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier scale-out of &apos;%1&apos; did not finish. Run the install workflow to finish it, or set abort_started to true to remove its instances first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count of %1 is outside the limits that &apos;%2&apos; declares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling out failed, so the new instances are removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling out failed, and was rolled back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; already has the input &apos;%3&apos;. To replace it, set allow_kwargs_override to true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not valid YAML. Correct that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change would break the YAML. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a mapping nor a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a mapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole document cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving it would change a text of several lines. Move it in the source instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second YAML document starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file may hold only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No anchor &amp;%1 is defined above this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An anchor must come before its aliases, in the same file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alias *%1 is inside the value that it stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The anchor &amp;%1 is already defined on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of them another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are nested more deeply than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its aliases expanded, the file is past the limit of %L1 values or %L2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tab is not allowed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML indents and separates with spaces only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the tab with a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent the file with spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is a Markdown code fence, not YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a no-break space (U+00A0), which YAML does not take for a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a colon and a space after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indentation of &apos;%1&apos; matches no level above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line it up with &apos;%1&apos; on line %2, or with what is under that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align with &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is indented under a line that already has a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent it less, or take the value off that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon followed by a space starts a mapping, which cannot begin here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the colon is part of the text, put the whole value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An invisible control character is not allowed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it, or write it as an escape between double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between double quotes a backslash starts an escape, and this is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double the backslash, or use single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket is not closed, or a comma is missing inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped at line %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value cannot start with &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside brackets, text with a &apos;?&apos; must be in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list or a mapping cannot be a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this is text such as {{ name }}, put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; takes a mapping or a list of mappings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The definition on line %1 is discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this one to &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the one on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &apos;&lt;&lt;&apos; and an earlier one both give &apos;%1&apos;, and this one&apos;s value, from line %2, wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a single &apos;&lt;&lt;&apos; with a list, the first wins instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one &apos;&lt;&lt;&apos; with a list, keeping the meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; means nothing in a blueprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the &apos;!&apos; is part of the text, put the value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value cannot be read as !!%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reads %1 too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blueprint&apos;s topology, drawn by Cyanotype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot export to %1: the name must end in .svg, .png or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot export to %1: the picture is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot export to %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indirectly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited from %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has nothing to do for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs its heal operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is reinstalled, unless it is healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is unlinked and established again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, so it starts at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its failure blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heal of it touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none, and only sets the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, and what it derives from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads in no order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node for its state and runtime properties, or an edge for its operations. Right-click either to run something on it or to set a breakpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 further steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add depends_on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its inputs are evaluated again when it runs, so it will see any runtime property that you change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run It and Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed; the run is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after its %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is this blocked?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is this waiting?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It began at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifted from the blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is %1 null?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may read %1 too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML files and archives (*.yaml *.yml *.zip *.wgn *.tar *.tar.gz *.tgz *.tar.bz2 *.tar.xz);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers imports of any %1.x version, unless one that you add does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blueprints import these as plugin:NAME, and their types appear in the palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plugins yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path or URL of a plugin.yaml, source archive or wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies, scripts and all, that other blueprints import as NAMESPACE--blueprint:NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No blueprints yet. Add one below, or drop it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue&amp;print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path or URL of a blueprint&apos;s main file or archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: its folder&apos;s or archive&apos;s name otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Main file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: which file of an archive, if not blueprint.yaml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapped Addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When an import&apos;s address no longer answers, a file on this machine can stand in for it in every blueprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No address is mapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly as it is imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of the YAML file to read instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports of that address now read your file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed, and paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed, and ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>installed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uninstalled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finished %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initializing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next try in %1 s · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the base types are imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host and an application, with scripts to fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenStack server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server on its own network, with a floating IP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already, and is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a blueprint file: it holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is imported at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you have a copy, map the address to it with &apos;cyano imports map&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 The copy fetched on %3 is used instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import %1 cannot be fetched while offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been fetched before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import %1 could not be fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import %1 is a web page, not YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file may have moved, or the server may want a login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import %1 could not be kept for offline use. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on no compute node, so it has no agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for moving agents to another Cloudify Manager, which ours cannot join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works only in a relationship.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal: %1 would run now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user made it fail in this rehearsal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The private key would be kept nowhere. Set use_secret_store, private_key_path or store_private_key_material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be made. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The socket for ctx cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manager gets the blueprint&apos;s whole folder, and that takes in your home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the blueprint a folder of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n days ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DropGesture</name>
    <message>
        <source>Use the existing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add, and import %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FleetPage</name>
    <message>
        <source>Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Install Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dial-back Address…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Move out of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move into %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Deployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever you deploy, here or with cyano in a terminal, appears on this page as it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a blueprint and press Deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl 1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelinePage</name>
    <message>
        <source>Critical path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelineRow</name>
    <message>
        <source>%1, on the critical path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Draw a Cloudify blueprint, deploy it and watch it run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty, or from a template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A YAML file, or a zip or tar.gz archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blueprints that you open will be listed here. To see one run, try an example.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WireGesture</name>
    <message>
        <source>Connect to a new node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::transport::HttpDownload</name>
    <message>
        <source>It is not an http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not finish answering within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Annotations</name>
    <message>
        <source>Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::BlueprintAssistant</name>
    <message>
        <source>Nothing here has a definition to go to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Return: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::BlueprintDialog</name>
    <message>
        <source>Open a Blueprint from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy goes into a folder of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager has no blueprints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No blueprint matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to Put the Folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Next &amp;Relationship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name or type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::CloudPanel</name>
    <message>
        <source>List again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This blueprint&apos;s cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Existing resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to OpenStack to pick its images, flavors and networks, and to drag in what it already has.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Console</name>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeleteDialog</name>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is inside, and is deleted too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n nodes?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also delete the %n nodes inside</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeployDialog</name>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file should map the names of inputs to their values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployment name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and Deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will run once the blueprint is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs (*.yaml *.yml *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since the blueprint has no such inputs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Inputs, Except Passwords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentCatalog</name>
    <message>
        <source>Find a deployment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentList</name>
    <message>
        <source>Deployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentPage</name>
    <message>
        <source>%1 (capability)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs and capabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint declares none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log and Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignBreakpoints</name>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Break Before</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignCanvas</name>
    <message>
        <source>&amp;Add Node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Node &amp;Inside…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in &amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;onnect To…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move Into…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Out of Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change T&amp;ype…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Ta&amp;rget…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Establish &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Establish &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse or E&amp;xpand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group for Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to Group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from Group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales as One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML has a syntax error, so there is nothing to draw yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML has a syntax error. This is the last good picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a type here from the palette, or double-click to search for one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignPage</name>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source and Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open blueprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems  %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::DetailsPanel</name>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This node has no properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you select is explained here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deployed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint gives it as it is</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Document</name>
    <message>
        <source>The YAML has a syntax error. Correct it in the source first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions were not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ExecutionList</name>
    <message>
        <source>Replay This Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a run that is over can be replayed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::FactList</name>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::FieldsDialog</name>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::FileBanner</name>
    <message>
        <source>The saved positions are not used, and new ones will not be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone from the disk, or can no longer be read. Save writes it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits were recovered, but the file on disk has changed since they were made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits were recovered. Save to keep them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Files</name>
    <message>
        <source>Open a Blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blueprints and archives (*.yaml *.yml *.zip *.tar.gz *.tgz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint was not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No blueprint was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No YAML file in %1 has node templates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose One of the Blueprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blueprints (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive was not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacked into %1. The archive itself is never changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example was not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own copy of the example is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reload it or keep your edits first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite the newer %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed it since you began editing. Saving replaces those changes with yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits are still here, and nothing on disk was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open. Close it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are unsaved changes in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compressed tar (*.tar.gz *.tgz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save before exporting?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive holds what is on disk, and %1 has unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Finder</name>
    <message>
        <source>Find a node, type or command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try part of a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl K</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::FleetPanel</name>
    <message>
        <source>Agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for agents…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host has an agent. A compute node gets one as it is installed, unless its install_method is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the install command, and run it on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has another host key. Trust it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do so only if you know that the host was rebuilt. Otherwise another may be posing as it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust and Reinstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent on %1 is running %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That operation may be interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstalling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstalled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Form</name>
    <message>
        <source>script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest are in the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one, a value has to be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each like { valid_values: [a, b] } or { min_length: 8 }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a plugin, file or URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployment labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blueprint labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input is a value that is asked for at each deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a deployment reports, such as its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What other deployments may read from this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a capability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A type of your own gives several nodes the same properties and operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n set</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in the list</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>used in %n places</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, at their defaults</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Edit in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder relationships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depended on by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change relationship type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change relationship target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no relationship type called &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This type has no properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the members of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop scaling as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one to edit it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script must be inside the blueprint&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executor and retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it runs: beside the engine, or on the node&apos;s host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-1 retries for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script or a plugin&apos;s task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name its interface too, as in maintenance.backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n mapped</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add interface.operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value was left as it is. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret %1 will be asked for when you deploy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is now in the keychain, as the secret %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote to Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote %1 to an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote to Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node, name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of Several Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property of a Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime Property of a Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::FormState</name>
    <message numerus="yes">
        <source>%1 is shared by %n places, through the anchor &amp;%2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::InputsForm</name>
    <message>
        <source>required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Inspector</name>
    <message>
        <source>Inspector pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has a syntax error. This is how things stood before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type to rename it, and every reference to it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::LaunchDialog</name>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the real task graph, but run no script and touch no cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at the breakpoints (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause on failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a rehearsal, make this fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is marked on the canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what is asked for above is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing secrets, to be kept on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was started. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the plugin to the library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the blueprint to the library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map the address to a local file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ListenerDialog</name>
    <message>
        <source>Dial-back Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For agents installed from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOST:PORT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where hosts can reach this machine. While an agent needs it, that port is open, over TLS. Left empty, only this machine can connect. Hosts with the method &apos;remote&apos; need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CYANO_AGENT_ADDRESS sets this, so it cannot be changed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::LiveCanvas</name>
    <message>
        <source>Show or Hide &amp;Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Collapse or Expand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Why Is This Waiting, or Null?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set to fail</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::LogPanel</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;First Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Last Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Info and above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the newest line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the lines that pass the filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line passes the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What operations say appears here as they run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log was not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs (*.log *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::MainWindow</name>
    <message>
        <source>%1 already waits for %2 here. Deploy again to use this version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now waits for %2. Deploy again to try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 Depend on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] — Cyanotype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blueprint with errors cannot be deployed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Blueprint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Arc&amp;hive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin Li&amp;brary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a Node, Type or Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;ployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom and Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deploy or Rehearse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Dep&amp;loyments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents&apos; Dial-&amp;back Address…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Cyanotype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Cyanotype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyanotype %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A designer and deployment console for Cloudify blueprints, under the Apache License 2.0. It runs on Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::NamePrompt</name>
    <message>
        <source>Every reference follows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::NewDialog</name>
    <message>
        <source>New Blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a name that a folder can have.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::OpenDeployment</name>
    <message>
        <source>No deployment is open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::OutageBanner</name>
    <message>
        <source>%1 Last heard %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::OverviewPage</name>
    <message>
        <source>%1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to look at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::Palette</name>
    <message>
        <source>Search types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No type matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::PaletteModel</name>
    <message>
        <source>In the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not imported</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::PaletteView</name>
    <message>
        <source>Types</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Panel</name>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Picker</name>
    <message>
        <source>There is nothing to choose from yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::PlanPanel</name>
    <message>
        <source>Terraform&apos;s plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply This Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a plan to see what Terraform would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads each module&apos;s source again, and changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To apply this plan, run reload_terraform_template with the same parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of this has been applied yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems. The blueprint is valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the blueprint and its imports…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ProfileDialog</name>
    <message>
        <source>Connect to a Cloudify Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty to use a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty to trust the system&apos;s authorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default, its host&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the password or token in the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a cfy profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a profile called %1. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the password, or a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::PropertyDialog</name>
    <message>
        <source>A Runtime Property of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value, as YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runtime property needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Recovery</name>
    <message>
        <source>%1 cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unsaved edits in %1 need a newer version of Cyanotype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unsaved edits in %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older unsaved edits to %1 remain in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::Remedies</name>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ReplayBar</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moment of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::RowWidget</name>
    <message>
        <source>Ways to give this value (Alt+Return)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other Functions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunBar</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused after %1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All deployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunCommands</name>
    <message>
        <source>Run a &amp;Workflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start nothing more, and let running operations finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End running operations at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on, without repeating what has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create and start every instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U&amp;ninstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what would be removed, and then remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back through the last run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget it; nothing real has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the deployment and its logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its logs and history are forgotten. The blueprint is not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop before the next operation (F7)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on to the next breakpoint (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run one operation, and pause again (F10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause before each operation of the selected node or relationship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause on &amp;Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop where an operation fails, to retry or skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heal…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale This One &amp;In…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an &amp;Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 implements none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Break Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make &amp;Fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint has no workflow named %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunNotice</name>
    <message>
        <source>This is a rehearsal. No script runs, no cloud is touched, and nothing of it is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint on disk has changed. This is the picture of what was deployed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Blueprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process that ran %1 has died. Resume carries on from where it stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something may have been left behind:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::SecretsPanel</name>
    <message>
        <source>Add a Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set its value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read by this deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no secrets yet. A blueprint reads one with get_secret, and its value is hidden in every panel, copy and export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the secret %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value cannot be brought back, and operations that read it will not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::SharingQuestion</name>
    <message>
        <source>Only this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change all %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ShelfPage</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1? Blueprints that import it may stop validating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ShelfView</name>
    <message>
        <source>built in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::SlipstreamDialog</name>
    <message>
        <source>The source of &apos;%1&apos; is not a folder on this machine, so its files cannot be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no aws_instance, google_compute_instance or Azure virtual machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Agent to a Machine of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A machine that exists may be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the slipstream to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Agent to a Machine…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourceEditor</name>
    <message>
        <source>Source of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourcePanel</name>
    <message>
        <source>The blueprint as it was deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit in Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2, as deployed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourceView</name>
    <message>
        <source>Open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace in Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Source Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::StatePage</name>
    <message>
        <source>you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs of the operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a runtime property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the runtime property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set by %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: only a real run sets them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No operation has set any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The past cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime properties can be changed while a run is paused, and after it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::StatusBar</name>
    <message>
        <source>Show the problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ln %1, Col %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the blueprint and its imports…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::TargetButton</name>
    <message>
        <source>&amp;Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profiles cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Connect to a Manager…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a manager first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the Profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget the Profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the manager changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Manager&apos;s Blueprint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Upload a Plugin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployments run on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, tenant %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: as of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::TermPopup</name>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::TextDocument</name>
    <message>
        <source>%1 cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::TimelinePanel</name>
    <message>
        <source>The operations of a run appear here, each along the time it took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the critical path</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::TopBar</name>
    <message>
        <source>Deploy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ValueTree</name>
    <message>
        <source>&amp;Copy Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more; copy the whole to see them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has just changed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::WagonDialog</name>
    <message>
        <source>Upload a Plugin to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wagons (*.wgn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugin&apos;s YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default, plugin.yaml beside the wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::WorkflowDialog</name>
    <message>
        <source>What it would remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May be deleted and made again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will be stopped and deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only borrowed, and so left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n instances</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::Workspace</name>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since this fix was offered.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cyano::ui::ZoomBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
