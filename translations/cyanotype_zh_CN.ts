<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CanvasCommands</name>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete relationship</source>
        <translation>删除关系</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>解散组 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Move %1 out</source>
        <translation>移出 %1</translation>
    </message>
    <message>
        <source>Move %1 into %2</source>
        <translation>将 %1 移入 %2</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>展开 %1</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>折叠 %1</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>整理布局</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>将 %1 连接到 %2</translation>
    </message>
    <message>
        <source>Connect %1 to %2 instead</source>
        <translation>将 %1 改连到 %2</translation>
    </message>
    <message>
        <source>Change relationship to %1</source>
        <translation>将关系改为 %1</translation>
    </message>
    <message>
        <source>Reorder the relationships of %1</source>
        <translation>调整 %1 的关系顺序</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>将 %1 编组</translation>
    </message>
    <message>
        <source>Scale %1 as one</source>
        <translation>整体伸缩 %1</translation>
    </message>
    <message>
        <source>Stop scaling %1 as one</source>
        <translation>停止整体伸缩 %1</translation>
    </message>
    <message>
        <source>Change the members of %1</source>
        <translation>更改 %1 的成员</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>The blueprint of %1 has no nodes to show.</source>
        <translation>%1 的蓝图没有可显示的节点。</translation>
    </message>
    <message>
        <source>The blueprint changed meanwhile, so nothing was extracted. Try again.</source>
        <translation>蓝图在此期间已更改，因此未提取任何内容。请重试。</translation>
    </message>
    <message>
        <source>Extract %1</source>
        <translation>提取 %1</translation>
    </message>
    <message>
        <source>A folded picture arranges itself. To move nodes, press Z and choose Unfold All.</source>
        <translation>收拢后的图会自动排列。要移动节点，请按 Z 并选择“全部展开”。</translation>
    </message>
    <message>
        <source>Focus arranges the picture itself. To move nodes, press Escape to leave it.</source>
        <translation>聚焦时图会自动排列。要移动节点，请按 Esc 退出聚焦。</translation>
    </message>
</context>
<context>
    <name>CanvasPrompts</name>
    <message>
        <source>scaling</source>
        <translation>伸缩组</translation>
    </message>
    <message>
        <source>Connect %1 to a new node</source>
        <translation>将 %1 连接到新节点</translation>
    </message>
    <message>
        <source>Add a node in %1</source>
        <translation>在 %1 中添加节点</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Search types</source>
        <translation>搜索类型</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>将 %1 连接到 %2</translation>
    </message>
    <message>
        <source>Search relationships</source>
        <translation>搜索关系</translation>
    </message>
    <message>
        <source>Connect %1 to…</source>
        <translation>将 %1 连接到…</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>搜索节点</translation>
    </message>
    <message>
        <source>Move into…</source>
        <translation>移入…</translation>
    </message>
    <message>
        <source>Connect %1 instead to…</source>
        <translation>将 %1 改连到…</translation>
    </message>
    <message>
        <source>Change %1 to…</source>
        <translation>将 %1 改为…</translation>
    </message>
    <message>
        <source>Add to group…</source>
        <translation>添加到组…</translation>
    </message>
    <message>
        <source>Search groups</source>
        <translation>搜索组</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>从组中移除…</translation>
    </message>
    <message>
        <source>Select a group</source>
        <translation>选择组</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Extract as Component</source>
        <translation>提取为 Component</translation>
    </message>
    <message>
        <source>The nodes move to a new file of this name.</source>
        <translation>节点将移至以此命名的新文件。</translation>
    </message>
</context>
<context>
    <name>CloudStack</name>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>compute offering</source>
        <translation>计算方案</translation>
    </message>
    <message>
        <source>disk offering</source>
        <translation>磁盘方案</translation>
    </message>
    <message>
        <source>network offering</source>
        <translation>网络方案</translation>
    </message>
    <message>
        <source>VPC offering</source>
        <translation>VPC 方案</translation>
    </message>
    <message>
        <source>template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>ACL</source>
        <translation>ACL</translation>
    </message>
    <message>
        <source>ACL rule</source>
        <translation>ACL 规则</translation>
    </message>
    <message>
        <source>firewall rule</source>
        <translation>防火墙规则</translation>
    </message>
    <message>
        <source>egress rule</source>
        <translation>出站规则</translation>
    </message>
    <message>
        <source>port map</source>
        <translation>端口映射</translation>
    </message>
    <message>
        <source>machine</source>
        <translation>虚拟机</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>VPC</source>
        <translation>VPC</translation>
    </message>
    <message>
        <source>security group</source>
        <translation>安全组</translation>
    </message>
    <message>
        <source>public address</source>
        <translation>公网地址</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>key pair</source>
        <translation>密钥对</translation>
    </message>
    <message>
        <source>VPN gateway</source>
        <translation>VPN 网关</translation>
    </message>
    <message>
        <source>customer gateway</source>
        <translation>客户网关</translation>
    </message>
    <message>
        <source>VPN connection</source>
        <translation>VPN 连接</translation>
    </message>
</context>
<context>
    <name>Cyanotype</name>
    <message>
        <source>To install the agent of &apos;%1&apos;, run this on its host:
%2</source>
        <translation>要安装“%1”的代理，请在其主机上运行：
%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no agent.</source>
        <translation>“%1”没有代理。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no agents.</source>
        <translation>部署“%1”没有代理。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is connected.</source>
        <translation>“%1”的代理已连接。</translation>
    </message>
    <message>
        <source>loopback</source>
        <translation>环回地址</translation>
    </message>
    <message>
        <source>List the hosts&apos; agents, and how far each has come.</source>
        <translation>列出各主机的代理及其所处阶段。</translation>
    </message>
    <message>
        <source>Check that agents answer.</source>
        <translation>检查代理是否响应。</translation>
    </message>
    <message>
        <source>Restart agents.</source>
        <translation>重启代理。</translation>
    </message>
    <message>
        <source>Install agents again.</source>
        <translation>重新安装代理。</translation>
    </message>
    <message>
        <source>Show or set where new agents dial back.</source>
        <translation>显示或设置新代理的回连地址。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>--format must be one of: %1.</source>
        <translation>--format 必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Nothing in the blueprint or its imports is called &apos;%1&apos;.</source>
        <translation>蓝图及其导入项中没有名为“%1”的内容。</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>是否想写“%1”？</translation>
    </message>
    <message>
        <source>Check blueprints, and explain each mistake.</source>
        <translation>检查蓝图，并解释每处错误。</translation>
    </message>
    <message>
        <source>Apply the fixes that are safe, in place.</source>
        <translation>直接在原文件中应用安全的修复。</translation>
    </message>
    <message>
        <source>Print a blueprint with its imports and types applied.</source>
        <translation>输出应用了导入项和类型之后的蓝图。</translation>
    </message>
    <message>
        <source>A file or folder of inputs, or NAME=VALUE. May be repeated.</source>
        <translation>输入文件、输入文件夹或 NAME=VALUE。可多次指定。</translation>
    </message>
    <message>
        <source>Apply the inputs, evaluate functions and count instances.</source>
        <translation>应用输入、对函数求值并统计实例数。</translation>
    </message>
    <message>
        <source>Say where a type, property, operation or plugin comes from.</source>
        <translation>说明类型、属性、操作或插件的出处。</translation>
    </message>
    <message>
        <source>This must be a mapping, with one &apos;name: value&apos; on each line.</source>
        <translation>此处必须是映射，每行一个“名称: 值”。</translation>
    </message>
    <message>
        <source>Usage: cyano COMMAND [OPTIONS]

Validates, edits and deploys Cloudify blueprints.

Commands:
%1
Run &apos;cyano COMMAND --help&apos; for a command&apos;s options.</source>
        <translation>用法：cyano COMMAND [OPTIONS]

验证、编辑和部署 Cloudify 蓝图。

命令：
%1
运行“cyano COMMAND --help”可查看命令的选项。</translation>
    </message>
    <message>
        <source>Usage: cyano %1 [OPTIONS]

%2

Options:
%3</source>
        <translation>用法：cyano %1 [OPTIONS]

%2

选项：
%3</translation>
    </message>
    <message>
        <source>Fetch no import from the network.</source>
        <translation>不从网络获取任何导入项。</translation>
    </message>
    <message>
        <source>A JSON object from import addresses to local files.</source>
        <translation>将导入地址映射到本地文件的 JSON 对象。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>See &apos;cyano %1 --help&apos;.</source>
        <translation>请参阅“cyano %1 --help”。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Try: %1.</source>
        <translation>可尝试：%1。</translation>
    </message>
    <message>
        <source>See &apos;cyano --help&apos;.</source>
        <translation>请参阅“cyano --help”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>“%1”不是有效的命令。</translation>
    </message>
    <message>
        <source>--ops is missing. See &apos;cyano edit --help&apos;.</source>
        <translation>缺少 --ops。请参阅“cyano edit --help”。</translation>
    </message>
    <message>
        <source>Change a blueprint by a list of commands, leaving its other lines as they are.</source>
        <translation>按命令列表修改蓝图，其余各行保持不变。</translation>
    </message>
    <message>
        <source>A JSON list of commands.</source>
        <translation>JSON 格式的命令列表。</translation>
    </message>
    <message>
        <source>Write the result here, and leave FILE as it is.</source>
        <translation>将结果写到此处，FILE 保持不变。</translation>
    </message>
    <message>
        <source>The runner died, so the %1 workflow was interrupted.</source>
        <translation>运行器意外退出，%1 工作流已中断。</translation>
    </message>
    <message>
        <source>To go on from here: cyano executions resume %1</source>
        <translation>从此处恢复：cyano executions resume %1</translation>
    </message>
    <message>
        <source>To go on past failures: cyano uninstall %1 -p ignore_failure=true</source>
        <translation>忽略失败并继续：cyano uninstall %1 -p ignore_failure=true</translation>
    </message>
    <message>
        <source>The execution is being killed.</source>
        <translation>正在强制终止执行。</translation>
    </message>
    <message>
        <source>The execution will end once its running operations have finished.</source>
        <translation>执行将在正在运行的操作完成后结束。</translation>
    </message>
    <message>
        <source>Name the blueprint&apos;s file with -b FILE.</source>
        <translation>请用 -b FILE 指定蓝图文件。</translation>
    </message>
    <message>
        <source>The new deployment. Default: the blueprint&apos;s folder&apos;s name.</source>
        <translation>新部署的名称。默认：蓝图所在文件夹的名称。</translation>
    </message>
    <message>
        <source>Create a deployment from a blueprint, and install it.</source>
        <translation>根据蓝图创建部署并安装。</translation>
    </message>
    <message>
        <source>Create a deployment, and run nothing.</source>
        <translation>创建部署，但不运行任何内容。</translation>
    </message>
    <message>
        <source>The blueprint&apos;s file, or its id on the manager.</source>
        <translation>蓝图文件，或蓝图在管理器上的 ID。</translation>
    </message>
    <message>
        <source>Forget a deployment that is uninstalled.</source>
        <translation>删除已卸载部署的记录。</translation>
    </message>
    <message>
        <source>Run a workflow, and wait for it.</source>
        <translation>运行工作流并等待其结束。</translation>
    </message>
    <message>
        <source>Go on with an execution that failed, was cancelled or was interrupted.</source>
        <translation>恢复已失败、已取消或已中断的执行。</translation>
    </message>
    <message>
        <source>On a manager, run again the operations that were under way.</source>
        <translation>在管理器上，重新运行当时正在进行的操作。</translation>
    </message>
    <message>
        <source>Let an execution go on from the breakpoint where it is paused.</source>
        <translation>让在断点处暂停的执行继续。</translation>
    </message>
    <message>
        <source>End the running operations too.</source>
        <translation>同时终止正在运行的操作。</translation>
    </message>
    <message>
        <source>The same as --kill.</source>
        <translation>同 --kill。</translation>
    </message>
    <message>
        <source>%1: fixed: %2</source>
        <translation>%1: 已修复：%2</translation>
    </message>
    <message>
        <source>[%1] %2: %3 of %4 operations</source>
        <translation>[%1] %2：%3/%4 个操作</translation>
    </message>
    <message>
        <source>The deployment has been deleted.</source>
        <translation>部署已被删除。</translation>
    </message>
    <message>
        <source>%1 is still out of reach. The run may be going on there.</source>
        <translation>仍无法连接 %1。运行可能还在那里继续。</translation>
    </message>
    <message>
        <source>%1 answers again.</source>
        <translation>%1 已恢复响应。</translation>
    </message>
    <message>
        <source>Killing the running operations.</source>
        <translation>正在强制终止运行中的操作。</translation>
    </message>
    <message>
        <source>Cancelling once the running operations have finished. Press Ctrl-C again to kill them.</source>
        <translation>将在正在运行的操作完成后取消。再按一次 Ctrl-C 可强制终止这些操作。</translation>
    </message>
    <message>
        <source>Paused. Go on in the window, or with: cyano executions continue %1</source>
        <translation>已暂停。可在窗口中继续，或运行：cyano executions continue %1</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>未运行任何内容。</translation>
    </message>
    <message>
        <source>Added %1 %2. Import it with: %3</source>
        <translation>已添加 %1 %2。导入方式：%3</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Removed %1 %2.</source>
        <translation>已移除 %1 %2。</translation>
    </message>
    <message>
        <source>Added %1. Import it with: %2</source>
        <translation>已添加 %1。导入方式：%2</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The library has no blueprints. Add one with &apos;cyano blueprints add&apos;.</source>
        <translation>库中没有蓝图。可用“cyano blueprints add”添加。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Imports of %1 now read %2.</source>
        <translation>现在导入 %1 时将读取 %2。</translation>
    </message>
    <message>
        <source>%1 is no longer mapped.</source>
        <translation>已取消 %1 的映射。</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>No address is mapped. Map one with &apos;cyano imports map&apos;.</source>
        <translation>没有已映射的地址。可用“cyano imports map”映射。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>The plugin&apos;s YAML, for a wagon that has none.</source>
        <translation>插件的 YAML，用于不含该文件的 wagon 包。</translation>
    </message>
    <message>
        <source>The package&apos;s name, in place of the one it states.</source>
        <translation>包名，用于替代包自身声明的名称。</translation>
    </message>
    <message>
        <source>The package&apos;s version, in place of the one it states.</source>
        <translation>包版本，用于替代包自身声明的版本。</translation>
    </message>
    <message>
        <source>What to call it; by default, its folder&apos;s or archive&apos;s name.</source>
        <translation>为其指定的名称；默认为其文件夹或压缩包的名称。</translation>
    </message>
    <message>
        <source>The main file in a folder or archive.</source>
        <translation>文件夹或压缩包中的主文件。</translation>
    </message>
    <message>
        <source>Take the place of a blueprint with the same id.</source>
        <translation>替换 ID 相同的蓝图。</translation>
    </message>
    <message>
        <source>cfy&apos;s name for &apos;plugins add&apos;.</source>
        <translation>“plugins add”在 cfy 中的名称。</translation>
    </message>
    <message>
        <source>List the plugins that &apos;plugin:&apos; imports can name.</source>
        <translation>列出可通过“plugin:”导入的插件。</translation>
    </message>
    <message>
        <source>Add a copy of a blueprint to the library.</source>
        <translation>将蓝图的副本添加到库。</translation>
    </message>
    <message>
        <source>cfy&apos;s name for &apos;blueprints add&apos;.</source>
        <translation>“blueprints add”在 cfy 中的名称。</translation>
    </message>
    <message>
        <source>List the blueprints that &apos;blueprint:&apos; imports can name.</source>
        <translation>列出可通过“blueprint:”导入的蓝图。</translation>
    </message>
    <message>
        <source>Remove a blueprint from the library.</source>
        <translation>从库中移除蓝图。</translation>
    </message>
    <message>
        <source>Read a local file whenever this address is imported.</source>
        <translation>每当导入此地址时改为读取本地文件。</translation>
    </message>
    <message>
        <source>Forget the file that an address is mapped to.</source>
        <translation>取消地址到文件的映射。</translation>
    </message>
    <message>
        <source>List the mapped addresses.</source>
        <translation>列出已映射的地址。</translation>
    </message>
    <message>
        <source>Name the manager with --manager URL.</source>
        <translation>请用 --manager URL 指定管理器。</translation>
    </message>
    <message>
        <source>A new folder. Default: the blueprint&apos;s id.</source>
        <translation>新文件夹。默认：蓝图的 ID。</translation>
    </message>
    <message>
        <source>Unpack a manager&apos;s blueprint into a folder.</source>
        <translation>将管理器上的蓝图解压到文件夹。</translation>
    </message>
    <message>
        <source>A Cloudify Manager&apos;s address or profile, or &apos;local&apos; for this machine.</source>
        <translation>Cloudify Manager 的地址或连接配置，“local”表示本机。</translation>
    </message>
    <message>
        <source>The manager&apos;s CA certificate.</source>
        <translation>管理器的 CA 证书。</translation>
    </message>
    <message>
        <source>On the manager %1.</source>
        <translation>在管理器 %1 上。</translation>
    </message>
    <message>
        <source>Added %1, which runs Cloudify %2.</source>
        <translation>已添加 %1，其运行的是 Cloudify %2。</translation>
    </message>
    <message>
        <source>cfy has no such profile in ~/.cloudify/profiles.</source>
        <translation>cfy 的 ~/.cloudify/profiles 中没有该连接配置。</translation>
    </message>
    <message>
        <source>%1 is left out, since there is a profile of that name.</source>
        <translation>已跳过 %1，因为存在同名的连接配置。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Keep no password or token; CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN will give it.</source>
        <translation>不保存密码或令牌，而由 CLOUDIFY_PASSWORD 或 CLOUDIFY_TOKEN 提供。</translation>
    </message>
    <message>
        <source>The user. Without one, a token is used.</source>
        <translation>用户。未指定时使用令牌。</translation>
    </message>
    <message>
        <source>The tenant. Default: default_tenant.</source>
        <translation>租户。默认：default_tenant。</translation>
    </message>
    <message>
        <source>Try a Cloudify Manager, and remember it under a name.</source>
        <translation>试连 Cloudify Manager，并以指定名称保存。</translation>
    </message>
    <message>
        <source>List the managers&apos; profiles.</source>
        <translation>列出管理器的连接配置。</translation>
    </message>
    <message>
        <source>Send commands to a profile&apos;s manager from now on, or to &apos;local&apos;.</source>
        <translation>此后将命令发往某个连接配置的管理器，或发往“local”。</translation>
    </message>
    <message>
        <source>Forget a profile and its password.</source>
        <translation>删除连接配置及其密码。</translation>
    </message>
    <message>
        <source>There is no node instance &apos;%1&apos;.</source>
        <translation>节点实例“%1”不存在。</translation>
    </message>
    <message>
        <source>Name an execution, or a deployment with -d ID.</source>
        <translation>请指定一个执行，或用 -d ID 指定部署。</translation>
    </message>
    <message>
        <source>Only this node&apos;s instances.</source>
        <translation>仅限此节点的实例。</translation>
    </message>
    <message>
        <source>Only this execution&apos;s events.</source>
        <translation>仅限此执行的事件。</translation>
    </message>
    <message>
        <source>Go on until the run has ended. With --json, print an object to a line.</source>
        <translation>持续输出，直到运行结束。与 --json 同用时，每行输出一个对象。</translation>
    </message>
    <message>
        <source>List the deployments.</source>
        <translation>列出部署。</translation>
    </message>
    <message>
        <source>Show a deployment&apos;s inputs.</source>
        <translation>显示部署的输入。</translation>
    </message>
    <message>
        <source>Show a deployment&apos;s outputs.</source>
        <translation>显示部署的输出。</translation>
    </message>
    <message>
        <source>Show a deployment&apos;s capabilities.</source>
        <translation>显示部署的能力。</translation>
    </message>
    <message>
        <source>List the executions, oldest first.</source>
        <translation>按从早到晚的顺序列出执行。</translation>
    </message>
    <message>
        <source>Show one execution.</source>
        <translation>显示单个执行。</translation>
    </message>
    <message>
        <source>List the node instances and their states.</source>
        <translation>列出节点实例及其状态。</translation>
    </message>
    <message>
        <source>Show one node instance, with its runtime properties.</source>
        <translation>显示单个节点实例及其运行时属性。</translation>
    </message>
    <message>
        <source>Show the log of a deployment or an execution.</source>
        <translation>显示部署或执行的日志。</translation>
    </message>
    <message>
        <source>--fail names &apos;%1&apos;, which is not a node.</source>
        <translation>--fail 指定的“%1”不是节点。</translation>
    </message>
    <message>
        <source>--fail names &apos;%1&apos;, which implements no such operation.</source>
        <translation>--fail 指定的“%1”没有实现该操作。</translation>
    </message>
    <message>
        <source>This is a rehearsal: nothing is run, and nothing is changed.</source>
        <translation>这是一次演练：不会运行或更改任何内容。</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>受阻：%1</translation>
    </message>
    <message>
        <source>fix (--fix applies it):</source>
        <translation>修复（可用 --fix 应用）：</translation>
    </message>
    <message>
        <source>fix:</source>
        <translation>修复：</translation>
    </message>
    <message>
        <source>--task-retries takes a whole number, or -1 for no limit.</source>
        <translation>--task-retries 需要整数，-1 表示不限次数。</translation>
    </message>
    <message>
        <source>--task-retry-interval takes a number of seconds.</source>
        <translation>--task-retry-interval 需要秒数。</translation>
    </message>
    <message>
        <source>--task-thread-pool-size takes a whole number from 1 up.</source>
        <translation>--task-thread-pool-size 需要不小于 1 的整数。</translation>
    </message>
    <message>
        <source>--fail is only for a rehearsal. Add --dry-run.</source>
        <translation>--fail 仅用于演练。请加上 --dry-run。</translation>
    </message>
    <message>
        <source>How often to retry a failed operation; -1 for ever. Default: 0.</source>
        <translation>操作失败后的重试次数；-1 表示无限重试。默认：0。</translation>
    </message>
    <message>
        <source>Seconds to wait before a retry. Default: 1.</source>
        <translation>重试前等待的秒数。默认：1。</translation>
    </message>
    <message>
        <source>How many operations may run at once. Default: 32.</source>
        <translation>可同时运行的操作数。默认：32。</translation>
    </message>
    <message>
        <source>Rehearse: follow the real order, but run and change nothing.</source>
        <translation>演练：按真实顺序进行，但不运行或更改任何内容。</translation>
    </message>
    <message>
        <source>With --dry-run, make a node&apos;s operations fail, or just one of them.</source>
        <translation>与 --dry-run 同用，使某节点的全部或某一个操作失败。</translation>
    </message>
    <message>
        <source>Labels for the deployment, as key:value,key:value.</source>
        <translation>部署的标签，格式为 key:value,key:value。</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; is not written as key:value.</source>
        <translation>标签“%1”不是 key:value 格式。</translation>
    </message>
    <message>
        <source>Type the value, which will not be shown, and press Enter:</source>
        <translation>请输入值（不会显示），然后按 Enter：</translation>
    </message>
    <message>
        <source>Give the value with -s or with -f, not both.</source>
        <translation>请用 -s 或 -f 提供值，两者不能同时使用。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>A secret must be UTF-8 text. Encode binary data first, with base64 for example.</source>
        <translation>机密必须是 UTF-8 文本。二进制数据请先编码，例如使用 base64。</translation>
    </message>
    <message>
        <source>The value. Others can see it in the list of processes.</source>
        <translation>机密的值。其他人可在进程列表中看到它。</translation>
    </message>
    <message>
        <source>A file with the value. With neither option, it is read from standard input.</source>
        <translation>包含值的文件。两个选项都未指定时，从标准输入读取。</translation>
    </message>
    <message>
        <source>Replace the value if it exists.</source>
        <translation>若已存在则替换其值。</translation>
    </message>
    <message>
        <source>Change a secret&apos;s value.</source>
        <translation>更改机密的值。</translation>
    </message>
    <message>
        <source>List the secrets&apos; names.</source>
        <translation>列出机密的名称。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>The deployment.</source>
        <translation>目标部署。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>以 JSON 格式输出结果。</translation>
    </message>
    <message>
        <source>Name the deployment with -d ID.</source>
        <translation>请用 -d ID 指定部署。</translation>
    </message>
    <message>
        <source>Designs Cloudify blueprints, deploys them and watches them run.</source>
        <translation>设计、部署 Cloudify 蓝图并观察其运行。</translation>
    </message>
    <message>
        <source>A blueprint, its folder, or a zip or tar.gz archive.</source>
        <translation>蓝图、蓝图文件夹，或 zip、tar.gz 压缩包。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Fetch no import.</source>
        <translation>不获取任何导入项。</translation>
    </message>
    <message>
        <source>A JSON file that maps import addresses to local files.</source>
        <translation>将导入地址映射到本地文件的 JSON 文件。</translation>
    </message>
    <message>
        <source>Draw the blueprint into an .svg, .png or .pdf file, with no window.</source>
        <translation>不打开窗口，将蓝图绘制到 .svg、.png 或 .pdf 文件。</translation>
    </message>
    <message>
        <source>Nothing was exported, because the blueprint has errors.</source>
        <translation>蓝图有错误，未导出任何内容。</translation>
    </message>
    <message>
        <source>The saved positions are not used. %1</source>
        <translation>未使用已保存的位置。%1</translation>
    </message>
    <message>
        <source>--export draws exactly one FILE.</source>
        <translation>--export 必须且只能指定一个 FILE。</translation>
    </message>
    <message>
        <source>There is no display. Use --export, or the cyano command.</source>
        <translation>没有图形显示环境。请使用 --export 或 cyano 命令。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; has been removed.</source>
        <translation>“%1”的代理已移除。</translation>
    </message>
    <message>
        <source>Agent: %1. %2</source>
        <translation>代理：%1。%2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is lost. %2</source>
        <translation>“%1”的代理已失联。%2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; got no further than the stage &apos;%2&apos;. %3</source>
        <translation>“%1”的代理停在了“%2”阶段。%3</translation>
    </message>
    <message>
        <source>It has never dialled back.</source>
        <translation>它从未回连。</translation>
    </message>
    <message>
        <source>It does not answer, and its agent_config has no address, user and key or password to log in with. Restart its host, or reinstall it.</source>
        <translation>它没有响应，且其 agent_config 中没有可用于登录的地址、用户以及密钥或密码。请重启其主机，或重新安装代理。</translation>
    </message>
    <message>
        <source>It does not answer, and only its own first boot can install it.</source>
        <translation>它没有响应，且只能在其主机首次启动时安装。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>它已被停止。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not removed from its host. %2</source>
        <translation>未能从主机上移除“%1”的代理。%2</translation>
    </message>
    <message>
        <source>It fetched its installer from %1, but did not connect. See the log of its user data.</source>
        <translation>它已从 %1 获取安装程序，但没有连接。请查看其用户数据的日志。</translation>
    </message>
    <message>
        <source>It never dialled back to %1 in %2 s.</source>
        <translation>它在 %2 秒内始终未回连到 %1。</translation>
    </message>
    <message>
        <source>That is this machine&apos;s loopback address: set CYANO_AGENT_ADDRESS to one that the host can reach.</source>
        <translation>这是本机的环回地址：请将 CYANO_AGENT_ADDRESS 设为该主机可访问的地址。</translation>
    </message>
    <message>
        <source>Check that the host has curl and has run its installer, and that no firewall is in the way.</source>
        <translation>请确认主机上有 curl、已运行安装程序，且未被防火墙阻挡。</translation>
    </message>
    <message>
        <source>Its agent_config names no user.</source>
        <translation>其 agent_config 未指定用户。</translation>
    </message>
    <message>
        <source>Its installer did not finish in 3 minutes.</source>
        <translation>其安装程序未在 3 分钟内完成。</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Agents cannot dial back, because Qt&apos;s OpenSSL plugin is missing.</source>
        <translation>缺少 Qt 的 OpenSSL 插件，代理无法回连。</translation>
    </message>
    <message>
        <source>The instance &apos;%1&apos; no longer exists.</source>
        <translation>实例“%1”已不存在。</translation>
    </message>
    <message>
        <source>It cannot be probed from here: %1</source>
        <translation>无法从这里探测它：%1</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; failed: %2</source>
        <translation>“%1”的代理出错：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; answers again.</source>
        <translation>“%1”已恢复响应。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is out of touch, and has %2 s to come back. %3</source>
        <translation>与“%1”失去联系，将等待 %2 秒供其恢复。%3</translation>
    </message>
    <message>
        <source>%1 was not started, because &apos;%2&apos; cannot be reached. %3</source>
        <translation>无法连接“%2”，因此未启动 %1。%3</translation>
    </message>
    <message>
        <source>The connection to &apos;%1&apos; was lost while %2 ran. %3 It may still be running: resume the execution to follow it again.</source>
        <translation>运行 %2 期间与“%1”的连接断开。%3 它可能仍在运行：恢复执行即可继续跟踪。</translation>
    </message>
    <message>
        <source>Its input &apos;%1&apos; holds a secret, which a shell could pass on only in a command line. Name it with letters, digits and underscores.</source>
        <translation>其输入“%1”含有机密，而 shell 只能通过命令行传递该输入。请仅用字母、数字和下划线为其命名。</translation>
    </message>
    <message>
        <source>%1 was cut short, because its host restarted or its processes were killed. It may have done part of its work.</source>
        <translation>%1 中途终止，因为其主机重启或其进程被终止。它可能已完成部分工作。</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>It was already started on its host, and is followed from here.</source>
        <translation>它已在其主机上启动，现在从这里继续跟踪。</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1 已退出，状态码为 %2。</translation>
    </message>
    <message>
        <source>The listener for agents does not start. &apos;cyano serve-agents&apos; says why.</source>
        <translation>代理监听器无法启动。运行“cyano serve-agents”可查看原因。</translation>
    </message>
    <message>
        <source>The listener for agents has stopped.</source>
        <translation>代理监听器已停止。</translation>
    </message>
    <message>
        <source>It did not answer within %1 s.</source>
        <translation>它未在 %1 秒内响应。</translation>
    </message>
    <message>
        <source>Agents cannot be listened for on %1: %2.</source>
        <translation>无法在 %1 上监听代理：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not HOST:PORT, such as 192.0.2.7:5671.</source>
        <translation>“%1”不是 HOST:PORT 格式（如 192.0.2.7:5671）。</translation>
    </message>
    <message>
        <source>No host can dial &apos;%1&apos;. Give the address at which hosts reach this machine.</source>
        <translation>没有主机能连接“%1”。请提供各主机访问本机所用的地址。</translation>
    </message>
    <message>
        <source>No port can be opened for agents: %1.</source>
        <translation>无法为代理打开端口：%1。</translation>
    </message>
    <message>
        <source>It has stopped dialling back.</source>
        <translation>它已停止回连。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype, and was left as it is. Upgrade, or set CYANO_HOME to another folder.</source>
        <translation>%1 由较新版本的 Cyanotype 写入，已保持原样。请升级，或将 CYANO_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>%1 The host says: %2</source>
        <translation>%1 主机返回：%2</translation>
    </message>
    <message>
        <source>Its shell ended with status %1.</source>
        <translation>其 shell 已退出，状态码为 %1。</translation>
    </message>
    <message>
        <source>sudo has rejected the password.</source>
        <translation>sudo 拒绝了该密码。</translation>
    </message>
    <message>
        <source>It sent a request that is too large.</source>
        <translation>它发送的请求过大。</translation>
    </message>
    <message>
        <source>It is not running.</source>
        <translation>它未在运行。</translation>
    </message>
    <message>
        <source>Waiting to dial back</source>
        <translation>等待回连</translation>
    </message>
    <message>
        <source>Waiting for an address</source>
        <translation>等待地址</translation>
    </message>
    <message>
        <source>Waiting for its port</source>
        <translation>等待端口</translation>
    </message>
    <message>
        <source>Port reachable</source>
        <translation>端口可达</translation>
    </message>
    <message>
        <source>Authenticated</source>
        <translation>已认证</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已失联</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件大小超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding is not UTF-8; it may have been saved as UTF-16 or in a Windows code page. Save it again as UTF-8.</source>
        <translation>文件编码不是 UTF-8，可能保存成了 UTF-16 或某种 Windows 代码页。请以 UTF-8 重新保存。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The changes overlap, or do not fit the text.</source>
        <translation>这些更改相互重叠，或与文本不匹配。</translation>
    </message>
    <message>
        <source>A later version of Cyanotype made the resource of %1.</source>
        <translation>%1 的资源由较新版本的 Cyanotype 创建。</translation>
    </message>
    <message>
        <source>The answer to a request was lost, and it may have made any of these: %1. Delete or rename all but one, and try again.</source>
        <translation>某个请求的响应丢失，以下任何一项都可能由它创建：%1。请只保留一项，删除或重命名其余各项，然后重试。</translation>
    </message>
    <message>
        <source>Found %1, which an unanswered request had made.</source>
        <translation>找到了 %1，它由一个未收到响应的请求创建。</translation>
    </message>
    <message>
        <source>%1 Waiting ended after %2 s.</source>
        <translation>%1 已在 %2 秒后停止等待。</translation>
    </message>
    <message>
        <source>after %1 is created</source>
        <translation>%1 创建之后</translation>
    </message>
    <message>
        <source>after %1 is configured</source>
        <translation>%1 配置之后</translation>
    </message>
    <message>
        <source>after %1 is started</source>
        <translation>%1 启动之后</translation>
    </message>
    <message>
        <source>after %1 is stopped</source>
        <translation>%1 停止之后</translation>
    </message>
    <message>
        <source>only when a workflow asks for it</source>
        <translation>仅在工作流要求时</translation>
    </message>
    <message>
        <source>Each instance of %2 holds its own instances of %1.</source>
        <translation>%2 的每个实例都包含各自的 %1 实例。</translation>
    </message>
    <message>
        <source>all_to_one: every instance of %1 links to the same one instance of %2.</source>
        <translation>all_to_one：%1 的每个实例都连接到 %2 的同一个实例。</translation>
    </message>
    <message>
        <source>all_to_all: every instance of %1 links to every instance of %2.</source>
        <translation>all_to_all：%1 的每个实例都连接到 %2 的每个实例。</translation>
    </message>
    <message>
        <source>Both are in the scaling group %1, so links stay within each instance of it.</source>
        <translation>两者都在伸缩组 %1 中，因此连接仅限于该组的每个实例内部。</translation>
    </message>
    <message>
        <source>The blueprint gives null here, or takes it from an input or property that is null.</source>
        <translation>蓝图在此处给出了 null，或取自值为 null 的输入或属性。</translation>
    </message>
    <message>
        <source>Nothing makes %1 wait for %2, so another run may read null.</source>
        <translation>没有任何约束让 %1 等待 %2，因此再次运行时可能读到 null。</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 的结果为 %2。</translation>
    </message>
    <message>
        <source>%1 fails. %2</source>
        <translation>%1 失败。%2</translation>
    </message>
    <message>
        <source>The node %1 has no property &apos;%2&apos;.</source>
        <translation>节点 %1 没有属性“%2”。</translation>
    </message>
    <message>
        <source>The node %1 has the property &apos;%2&apos;: %3.</source>
        <translation>节点 %1 有属性“%2”：%3。</translation>
    </message>
    <message>
        <source>It reads the instance %1, which is %2.</source>
        <translation>它读取实例 %1，该实例的状态为 %2。</translation>
    </message>
    <message>
        <source>Only a real run can tell its runtime property &apos;%1&apos;.</source>
        <translation>只有实际运行才能得知其运行时属性“%1”。</translation>
    </message>
    <message>
        <source>It has no runtime property &apos;%1&apos;.</source>
        <translation>它没有运行时属性“%1”。</translation>
    </message>
    <message>
        <source>Its runtime property &apos;%1&apos; is %2, which has nothing at &apos;%3&apos;.</source>
        <translation>其运行时属性“%1”为 %2，其中“%3”处没有内容。</translation>
    </message>
    <message>
        <source>Its runtime property &apos;%1&apos; is %2.</source>
        <translation>其运行时属性“%1”为 %2。</translation>
    </message>
    <message>
        <source>the user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>the execution %1</source>
        <translation>执行 %1</translation>
    </message>
    <message>
        <source>It was read too early: &apos;%1&apos; was written later, by %2.</source>
        <translation>读取过早：“%1”是之后才由 %2 写入的。</translation>
    </message>
    <message>
        <source>The runtime property &apos;%1&apos; of %2 never held &apos;%3&apos;.</source>
        <translation>%2 的运行时属性“%1”从未包含“%3”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; had been removed from %2, by %3.</source>
        <translation>“%1”此前已被 %3 从 %2 中移除。</translation>
    </message>
    <message>
        <source>Nothing has written &apos;%1&apos; on %2. Did you mean &apos;%3&apos;?</source>
        <translation>%2 上从未写入过“%1”。是否想写“%3”？</translation>
    </message>
    <message>
        <source>%2 had not finished starting, and nothing has written &apos;%1&apos; on it since.</source>
        <translation>%2 当时尚未启动完毕，此后其上也从未写入过“%1”。</translation>
    </message>
    <message>
        <source>Nothing has written &apos;%1&apos; on %2.</source>
        <translation>%2 上从未写入过“%1”。</translation>
    </message>
    <message>
        <source>A relationship makes %2 wait for %1, so the order is the wrong way round.</source>
        <translation>有关系使 %2 等待 %1，因此顺序反了。</translation>
    </message>
    <message>
        <source>No relationship makes %1 wait for %2.</source>
        <translation>没有关系使 %1 等待 %2。</translation>
    </message>
    <message>
        <source>%1 goes first, because it has the relationship %2 to %3</source>
        <translation>%1 先进行，因为它有指向 %3 的 %2 关系</translation>
    </message>
    <message>
        <source>%1 has the relationship %2 to %3</source>
        <translation>%1 有指向 %3 的 %2 关系</translation>
    </message>
    <message>
        <source>It is the previous step of the same instance</source>
        <translation>它是同一实例的上一步</translation>
    </message>
    <message>
        <source>%1 is over, and waits for nothing.</source>
        <translation>%1 已结束，不再等待。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>The run ended before %1 could finish. Resume it to go on.</source>
        <translation>%1 尚未完成，运行就已结束。恢复运行即可继续。</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 正在运行。</translation>
    </message>
    <message>
        <source>%1 is waiting for its next attempt: %2</source>
        <translation>%1 正在等待下一次尝试：%2</translation>
    </message>
    <message>
        <source>%1 is paused before it runs.</source>
        <translation>%1 已在运行前暂停。</translation>
    </message>
    <message>
        <source>%1 is paused at its failure: %2</source>
        <translation>%1 已在失败处暂停：%2</translation>
    </message>
    <message>
        <source>%1 is ready, but the run is paused.</source>
        <translation>%1 已就绪，但运行已暂停。</translation>
    </message>
    <message>
        <source>%1 is ready, but the run is being cancelled.</source>
        <translation>%1 已就绪，但运行正在取消。</translation>
    </message>
    <message>
        <source>A blueprint is a mapping of sections, but this file holds %1.</source>
        <translation>蓝图应是由各节组成的映射，但此文件的内容为：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing the required property %2.</source>
        <translation>“%1”缺少必需的属性 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing the required properties %2.</source>
        <translation>“%1”缺少必需的属性 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no property &apos;%2&apos;.</source>
        <translation>“%1”没有属性“%2”。</translation>
    </message>
    <message>
        <source>Its type declares none.</source>
        <translation>其类型未声明任何属性。</translation>
    </message>
    <message>
        <source>Its type has %1.</source>
        <translation>其类型的属性有 %1。</translation>
    </message>
    <message>
        <source>A Cloudify Manager accepts only true or false for &apos;%1&apos;.</source>
        <translation>Cloudify Manager 只接受 true 或 false 作为“%1”的值。</translation>
    </message>
    <message>
        <source>A function here works in Cyanotype alone.</source>
        <translation>在此处使用函数仅在 Cyanotype 中有效。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type %2, but is %3.</source>
        <translation>“%1”的类型为 %2，但实际值为：%3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of &apos;%2&apos; has the type %3, but is %4.</source>
        <translation>“%2”的“%1”类型为 %3，但实际值为：%4。</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>去掉引号</translation>
    </message>
    <message>
        <source>It must equal %1.</source>
        <translation>必须等于 %1。</translation>
    </message>
    <message>
        <source>It must be greater than %1.</source>
        <translation>必须大于 %1。</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>不得小于 %1。</translation>
    </message>
    <message>
        <source>It must be less than %1.</source>
        <translation>必须小于 %1。</translation>
    </message>
    <message>
        <source>It must be at most %1.</source>
        <translation>不得大于 %1。</translation>
    </message>
    <message>
        <source>It must be in the range %1.</source>
        <translation>必须在 %1 范围内。</translation>
    </message>
    <message>
        <source>It must be one of %1.</source>
        <translation>必须是 %1 之一。</translation>
    </message>
    <message>
        <source>Its length must be %1.</source>
        <translation>长度必须为 %1。</translation>
    </message>
    <message>
        <source>Its length must be at least %1.</source>
        <translation>长度不得小于 %1。</translation>
    </message>
    <message>
        <source>Its length must be at most %1.</source>
        <translation>长度不得大于 %1。</translation>
    </message>
    <message>
        <source>It must be text that matches %1.</source>
        <translation>必须是匹配 %1 的文本。</translation>
    </message>
    <message>
        <source>a list of two numbers</source>
        <translation>含两个数字的列表</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>A constraint is an operator with its argument, such as &apos;min_length: 3&apos;.</source>
        <translation>约束由运算符及其参数组成，如“min_length: 3”。</translation>
    </message>
    <message>
        <source>There is no constraint &apos;%1&apos;.</source>
        <translation>约束“%1”不存在。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, but is %3.</source>
        <translation>“%1”必须是%2，但实际为：%3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has constraints, so its value cannot be a function.</source>
        <translation>“%1”带有约束，因此其值不能是函数。</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; breaks its constraint &apos;%2&apos;.</source>
        <translation>“%1”的值违反了约束“%2”。</translation>
    </message>
    <message>
        <source>The items of &apos;%1&apos; have the type %2, but one is %3.</source>
        <translation>“%1”各项的类型为 %2，但其中一项为：%3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs %2, and the blueprint is %3.</source>
        <translation>“%1”需要 %2，而蓝图的版本是 %3。</translation>
    </message>
    <message>
        <source>The main file&apos;s version applies to all that it imports. Raise it, or import a release of this file that suits it.</source>
        <translation>主文件的版本适用于它导入的所有内容。请提高该版本，或导入此文件与之兼容的发行版。</translation>
    </message>
    <message>
        <source>Change the version to %1</source>
        <translation>将版本改为 %1</translation>
    </message>
    <message>
        <source>Write its entries without a dash in front.</source>
        <translation>其条目前不要加短横线。</translation>
    </message>
    <message>
        <source>Start each item with a dash.</source>
        <translation>每一项都应以短横线开头。</translation>
    </message>
    <message>
        <source>A name must be text, but YAML reads %1 as something else.</source>
        <translation>名称必须是文本，但 YAML 会把 %1 解析为其他类型。</translation>
    </message>
    <message>
        <source>Each item of &apos;%1&apos; must be text, but this is %2.</source>
        <translation>“%1”的每一项都必须是文本，但此项为：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not allowed in &apos;%2&apos;.</source>
        <translation>“%2”中不允许使用“%1”。</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>此处可用的键：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing its &apos;%2&apos;.</source>
        <translation>“%1”缺少“%2”。</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>加上引号</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>an input&apos;s name, or [input, key, ...]</source>
        <translation>输入名称，或 [输入, 键, ...]</translation>
    </message>
    <message>
        <source>[node, property, ...]</source>
        <translation>[节点, 属性, ...]</translation>
    </message>
    <message>
        <source>[node, attribute, ...]</source>
        <translation>[节点, 运行时属性, ...]</translation>
    </message>
    <message>
        <source>[node, attribute or [path], ...], each once</source>
        <translation>[节点, 运行时属性或 [路径], ...]，各项不得重复</translation>
    </message>
    <message>
        <source>a secret&apos;s name, or [secret, key, ...]</source>
        <translation>机密名称，或 [机密, 键, ...]</translation>
    </message>
    <message>
        <source>[deployment, capability, ...]</source>
        <translation>[部署, 能力, ...]</translation>
    </message>
    <message>
        <source>a capability&apos;s name, or [capability, key, ...]</source>
        <translation>能力名称，或 [能力, 键, ...]</translation>
    </message>
    <message>
        <source>[group, capability or [capabilities], ...]</source>
        <translation>[组, 能力或 [多个能力], ...]</translation>
    </message>
    <message>
        <source>a label&apos;s key, or [key, index]</source>
        <translation>标签的键，或 [键, 索引]</translation>
    </message>
    <message>
        <source>[tenant, name], or [deployment, id, name, blueprint or owner]</source>
        <translation>[tenant, name]，或 [deployment, id、name、blueprint 或 owner]</translation>
    </message>
    <message>
        <source>ids, names or count</source>
        <translation>ids、names 或 count</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a list of mappings</source>
        <translation>由映射组成的列表</translation>
    </message>
    <message>
        <source>[text, text to find]</source>
        <translation>[文本, 要查找的文本]</translation>
    </message>
    <message>
        <source>[text, old text, new text], and perhaps a count</source>
        <translation>[文本, 旧文本, 新文本]，可另加次数</translation>
    </message>
    <message>
        <source>[text, separator], and perhaps an index</source>
        <translation>[文本, 分隔符]，可另加索引</translation>
    </message>
    <message>
        <source>one text</source>
        <translation>一段文本</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 的参数应为：%2。</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; depends on itself.</source>
        <translation>“%1”的值依赖于其自身。</translation>
    </message>
    <message>
        <source>There is no input &apos;%1&apos;.</source>
        <translation>输入“%1”不存在。</translation>
    </message>
    <message>
        <source>Declare the input &apos;%1&apos;</source>
        <translation>声明输入“%1”</translation>
    </message>
    <message>
        <source>In a relationship&apos;s operation, use SOURCE or TARGET.</source>
        <translation>在关系的操作中，请使用 SOURCE 或 TARGET。</translation>
    </message>
    <message>
        <source>Name the node instead.</source>
        <translation>请改用节点名称。</translation>
    </message>
    <message>
        <source>%1 means nothing here.</source>
        <translation>%1 在此处没有意义。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value for the property &apos;%2&apos;.</source>
        <translation>“%1”的属性“%2”没有值。</translation>
    </message>
    <message>
        <source>For what is known only at run time, use get_attribute.</source>
        <translation>对于运行时才能确定的值，请使用 get_attribute。</translation>
    </message>
    <message>
        <source>Without a space after the colon this is plain data, not a call of %1.</source>
        <translation>冒号后没有空格，因此这只是普通数据，而不是对 %1 的调用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a function, so this mapping is passed on as it is.</source>
        <translation>“%1”不是函数，因此该映射将原样传递。</translation>
    </message>
    <message>
        <source>A node is already named &apos;%1&apos;.</source>
        <translation>已有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>A group needs at least one member.</source>
        <translation>组至少需要一个成员。</translation>
    </message>
    <message>
        <source>properties on an import</source>
        <translation>导入项上的属性</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a plain value, a list or a function.</source>
        <translation>“%1”必须是普通值、列表或函数。</translation>
    </message>
    <message>
        <source>The space after the colon makes this import a mapping.</source>
        <translation>冒号后的空格使此导入项变成了映射。</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>去掉空格</translation>
    </message>
    <message>
        <source>An import is an address, or one address with its properties under it.</source>
        <translation>导入项应是一个地址，或下方带有属性的一个地址。</translation>
    </message>
    <message>
        <source>The namespace &apos;%1&apos; may not contain &apos;--&apos;.</source>
        <translation>命名空间“%1”不能包含“--”。</translation>
    </message>
    <message>
        <source>The plugin has no property &apos;%1&apos;.</source>
        <translation>该插件没有属性“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is imported twice.</source>
        <translation>“%1”被导入了两次。</translation>
    </message>
    <message>
        <source>Remove this import</source>
        <translation>移除此导入项</translation>
    </message>
    <message>
        <source>There are more imports than the limit of %L1.</source>
        <translation>导入项数量超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>The base types cannot have a namespace.</source>
        <translation>基础类型不能有命名空间。</translation>
    </message>
    <message>
        <source>Remove the namespace</source>
        <translation>移除命名空间</translation>
    </message>
    <message>
        <source>A &apos;blueprint:&apos; import needs a namespace.</source>
        <translation>“blueprint:”导入项需要命名空间。</translation>
    </message>
    <message>
        <source>Replace with &apos;%1&apos;</source>
        <translation>替换为“%1”</translation>
    </message>
    <message>
        <source>Another blueprint already has the namespace &apos;%1&apos;.</source>
        <translation>命名空间“%1”已被另一个蓝图使用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; imports itself under a namespace, which would never end.</source>
        <translation>“%1”在命名空间下导入了自身，这会导致无限循环。</translation>
    </message>
    <message>
        <source>With its imports, the blueprint is past the limit of %L1 values or %2 MB.</source>
        <translation>加上导入项后，蓝图超过了 %L1 个值或 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from 1, UNBOUNDED or a function, but is %2.</source>
        <translation>“%1”必须是不小于 1 的整数、UNBOUNDED 或函数，但实际为：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from 0 or a function, but is %2.</source>
        <translation>“%1”必须是不小于 0 的整数或函数，但实际为：%2。</translation>
    </message>
    <message>
        <source>%1_instances (%2) is greater than %3_instances (%4).</source>
        <translation>%1_instances（%2）大于 %3_instances（%4）。</translation>
    </message>
    <message>
        <source>The number of instances must be known before anything runs.</source>
        <translation>实例数必须在运行开始前确定。</translation>
    </message>
    <message>
        <source>Scaling group &apos;%1&apos; has members in both &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation>伸缩组“%1”的成员分别位于“%2”和“%3”中。</translation>
    </message>
    <message>
        <source>The scaling groups contain each other through their members.</source>
        <translation>这些伸缩组通过其成员相互包含。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the deployment has more than %2 instances.</source>
        <translation>加上“%1”后，部署的实例数超过 %2 个。</translation>
    </message>
    <message>
        <source>With this relationship, more than %1 pairs of instances are linked.</source>
        <translation>加上此关系后，相连的实例超过 %1 对。</translation>
    </message>
    <message>
        <source>Use connection_type all_to_one, or put both nodes in a scaling group.</source>
        <translation>请将 connection_type 设为 all_to_one，或将两个节点放入同一伸缩组。</translation>
    </message>
    <message>
        <source>Relationship type &apos;%1&apos; cannot be deployed.</source>
        <translation>关系类型“%1”无法部署。</translation>
    </message>
    <message>
        <source>Derive it from depends_on, connected_to or contained_in.</source>
        <translation>请让它派生自 depends_on、connected_to 或 contained_in。</translation>
    </message>
    <message>
        <source>The connection_type of this relationship must be all_to_all or all_to_one.</source>
        <translation>此关系的 connection_type 必须是 all_to_all 或 all_to_one。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are both in scaling group &apos;%3&apos;, so all_to_one cannot link them.</source>
        <translation>“%1”和“%2”都在伸缩组“%3”中，因此不能用 all_to_one 连接。</translation>
    </message>
    <message>
        <source>Use all_to_all, which stays within each instance of the group.</source>
        <translation>请使用 all_to_all，它仅在该组的每个实例内部连接。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; receives a mapping with the key &apos;default&apos;, not the value under it.</source>
        <translation>“%1”得到的是含有“default”键的映射，而不是该键下的值。</translation>
    </message>
    <message>
        <source>&apos;default&apos; belongs in types; a template gives the value itself.</source>
        <translation>“default”用于类型；模板应直接给出值。</translation>
    </message>
    <message>
        <source>Give the value itself</source>
        <translation>直接给出值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has this relationship to &apos;%2&apos;.</source>
        <translation>“%1”已有指向“%2”的此关系。</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>移除此项</translation>
    </message>
    <message>
        <source>A blueprint that uses &apos;%1&apos; cannot be deployed.</source>
        <translation>使用“%1”的蓝图无法部署。</translation>
    </message>
    <message>
        <source>It must derive from contained_in, connected_to or depends_on.</source>
        <translation>它必须派生自 contained_in、connected_to 或 depends_on。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is installed remotely, which needs a key or a password.</source>
        <translation>“%1”的代理采用远程安装，需要密钥或密码。</translation>
    </message>
    <message>
        <source>Give one under &apos;agent_config&apos;, or set its &apos;install_method&apos; to none.</source>
        <translation>请在“agent_config”下提供，或将其“install_method”设为 none。</translation>
    </message>
    <message>
        <source>Take the key from a secret</source>
        <translation>从机密获取密钥</translation>
    </message>
    <message>
        <source>Install no agent</source>
        <translation>不安装代理</translation>
    </message>
    <message>
        <source>Keystone v3 needs a domain, and this lacks %1.</source>
        <translation>Keystone v3 需要域，而此处缺少 %1。</translation>
    </message>
    <message>
        <source>On most clouds it is &apos;Default&apos;.</source>
        <translation>在大多数云上，它是“Default”。</translation>
    </message>
    <message>
        <source>Use the domain &apos;Default&apos;</source>
        <translation>使用域“Default”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may read &apos;%2&apos; too early.</source>
        <translation>“%1”可能过早读取“%2”。</translation>
    </message>
    <message>
        <source>A relationship makes &apos;%2&apos; wait for &apos;%1&apos;, so &apos;%3&apos; is not yet set while &apos;%1&apos; is installed.</source>
        <translation>有关系使“%2”等待“%1”，因此安装“%1”时“%3”尚未设置。</translation>
    </message>
    <message>
        <source>No relationship makes &apos;%1&apos; wait for &apos;%2&apos;, so &apos;%3&apos; may still be null.</source>
        <translation>没有关系使“%1”等待“%2”，因此“%3”可能仍为 null。</translation>
    </message>
    <message>
        <source>Add depends_on %1</source>
        <translation>添加 depends_on %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (U+%2) is not an ASCII character.</source>
        <translation>“%1”（U+%2）不是 ASCII 字符。</translation>
    </message>
    <message>
        <source>A Cloudify Manager allows only ASCII in keys and values; comments may hold anything.</source>
        <translation>Cloudify Manager 只允许在键和值中使用 ASCII 字符；注释不受限制。</translation>
    </message>
    <message>
        <source>Replace with plain characters</source>
        <translation>替换为普通字符</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written in plain text.</source>
        <translation>“%1”是以明文写入的。</translation>
    </message>
    <message>
        <source>Read it from the secret &apos;%1&apos;</source>
        <translation>从机密“%1”读取</translation>
    </message>
    <message>
        <source>The key %1 is read as %2.</source>
        <translation>键 %1 会被解析为：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be in any of the plugins %2.</source>
        <translation>“%1”可能属于以下任一插件：%2。</translation>
    </message>
    <message>
        <source>The script &apos;%1&apos; for &apos;%2&apos; does not exist.</source>
        <translation>“%2”的脚本“%1”不存在。</translation>
    </message>
    <message>
        <source>Its path starts at the main file&apos;s folder, whichever file names it.</source>
        <translation>无论在哪个文件中引用，其路径都相对于主文件所在的文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a plugin &apos;%2&apos;, which no import declares.</source>
        <translation>“%1”需要插件“%2”，但没有导入项声明它。</translation>
    </message>
    <message>
        <source>The base types declare it.</source>
        <translation>基础类型声明了它。</translation>
    </message>
    <message>
        <source>No script has the path &apos;%1&apos; either.</source>
        <translation>也没有路径为“%1”的脚本。</translation>
    </message>
    <message>
        <source>The mapping is inherited from %1.</source>
        <translation>该映射继承自 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be given, since the implementation is itself a script.</source>
        <translation>不能指定“%1”，因为实现本身就是脚本。</translation>
    </message>
    <message>
        <source>%1 in more than one file</source>
        <translation>在多个文件中使用 %1</translation>
    </message>
    <message>
        <source>Only one file may have &apos;%1&apos;.</source>
        <translation>只能有一个文件包含“%1”。</translation>
    </message>
    <message>
        <source>It is also at %1.</source>
        <translation>它也出现在 %1。</translation>
    </message>
    <message>
        <source>This definition of &apos;%1&apos; is ignored.</source>
        <translation>“%1”的此定义被忽略。</translation>
    </message>
    <message>
        <source>The one imported from %1 replaces it. Give yours another name.</source>
        <translation>从 %1 导入的定义会取代它。请为您的定义换一个名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined in two files.</source>
        <translation>“%1”在两个文件中都有定义。</translation>
    </message>
    <message>
        <source>It is at %1 and at %2. Rename one, or import one under a namespace.</source>
        <translation>分别位于 %1 和 %2。请重命名其中一个，或在命名空间下导入其中一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like a node, but sits inside &apos;%2&apos;.</source>
        <translation>“%1”看起来是节点，却位于“%2”内部。</translation>
    </message>
    <message>
        <source>Indent it like the other nodes. Containment is a relationship.</source>
        <translation>请使其缩进与其他节点一致。包含应通过关系表达。</translation>
    </message>
    <message>
        <source>Outdent &apos;%1&apos;</source>
        <translation>减少“%1”的缩进</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a property, and belongs under &apos;properties&apos;.</source>
        <translation>“%1”是属性，应放在“properties”下。</translation>
    </message>
    <message>
        <source>Use the type %1</source>
        <translation>使用类型 %1</translation>
    </message>
    <message>
        <source>A node cannot have both &apos;instances&apos; and &apos;capabilities&apos;.</source>
        <translation>节点不能同时有“instances”和“capabilities”。</translation>
    </message>
    <message>
        <source>&apos;instances&apos; is the older form; keep &apos;capabilities&apos;.</source>
        <translation>“instances”是旧写法；请保留“capabilities”。</translation>
    </message>
    <message>
        <source>&apos;deploy&apos; cannot be negative.</source>
        <translation>“deploy”不能为负数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for &apos;%2&apos;, which the template of &apos;%3&apos; does not define.</source>
        <translation>“%1”等待“%2”，但“%3”的模板没有定义它。</translation>
    </message>
    <message>
        <source>An operation that the target only inherits from its type does not count.</source>
        <translation>目标仅从其类型继承的操作不算在内。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be less than %2.</source>
        <translation>“%1”不能小于 %2。</translation>
    </message>
    <message>
        <source>There is no executor &apos;%1&apos;.</source>
        <translation>执行器“%1”不存在。</translation>
    </message>
    <message>
        <source>It must be %1 or %2.</source>
        <translation>必须是 %1 或 %2。</translation>
    </message>
    <message>
        <source>The type&apos;s operations need values for these inputs: %1.</source>
        <translation>该类型的操作需要以下输入的值：%1。</translation>
    </message>
    <message>
        <source>Give them under the operation&apos;s &apos;inputs&apos;.</source>
        <translation>请在操作的“inputs”下提供。</translation>
    </message>
    <message>
        <source>The node %1 has the type %2</source>
        <translation>节点 %1 的类型为 %2</translation>
    </message>
    <message>
        <source>The input %1 is declared</source>
        <translation>已声明输入 %1</translation>
    </message>
    <message>
        <source>The workflow %1 is mapped to %2</source>
        <translation>工作流 %1 映射到 %2</translation>
    </message>
    <message>
        <source>The type %1 is defined</source>
        <translation>已定义类型 %1</translation>
    </message>
    <message>
        <source>The property %1 is declared by %2</source>
        <translation>属性 %1 由 %2 声明</translation>
    </message>
    <message>
        <source>%1 gives it a value</source>
        <translation>%1 为其赋值</translation>
    </message>
    <message>
        <source>an inline script</source>
        <translation>内联脚本</translation>
    </message>
    <message>
        <source>The operation %1 is declared by %2, and does nothing</source>
        <translation>操作 %1 由 %2 声明，不做任何事</translation>
    </message>
    <message>
        <source>The operation %1 is mapped to %3 by %2</source>
        <translation>操作 %1 由 %2 映射到 %3</translation>
    </message>
    <message>
        <source>So %1 is its task %2; no operation here is mapped to it</source>
        <translation>因此 %1 是它的任务 %2；此处没有操作映射到该任务</translation>
    </message>
    <message>
        <source>The plugin %1 is declared, with the executor %2</source>
        <translation>已声明插件 %1，执行器为 %2</translation>
    </message>
    <message>
        <source>It inherits from %1</source>
        <translation>它继承自 %1</translation>
    </message>
    <message>
        <source>The function of &apos;%1&apos; belongs under a key &apos;value&apos;.</source>
        <translation>“%1”的函数应放在“value”键下。</translation>
    </message>
    <message>
        <source>Put it under &apos;value&apos;</source>
        <translation>放到“value”下</translation>
    </message>
    <message>
        <source>(typed value)</source>
        <translation>（键入的值）</translation>
    </message>
    <message>
        <source>A value is given for &apos;%1&apos;, which is not declared.</source>
        <translation>为“%1”提供了值，但它未被声明。</translation>
    </message>
    <message>
        <source>The names are %1.</source>
        <translation>可用的名称：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value.</source>
        <translation>“%1”需要一个值。</translation>
    </message>
    <message>
        <source>Functions refer to one another more deeply than the limit of %1.</source>
        <translation>函数相互引用的深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The arguments of %1 must be known before anything runs.</source>
        <translation>%1 的参数必须在运行开始前确定。</translation>
    </message>
    <message>
        <source>There is no node &apos;%1&apos;.</source>
        <translation>节点“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 finds nothing at &apos;%2&apos;.</source>
        <translation>%1 在“%2”处找不到任何内容。</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is to be installed, but has no &apos;source&apos; or &apos;package_name&apos;.</source>
        <translation>插件“%1”需要安装，但没有“source”或“package_name”。</translation>
    </message>
    <message>
        <source>Set &apos;install: false&apos;</source>
        <translation>设置“install: false”</translation>
    </message>
    <message>
        <source>The result is longer than the limit of %1 MB.</source>
        <translation>结果长度超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>string_split needs a separator that is not empty.</source>
        <translation>string_split 的分隔符不能为空。</translation>
    </message>
    <message>
        <source>string_split gives more parts than the limit of %L1.</source>
        <translation>string_split 得到的段数超过 %L1 段的上限。</translation>
    </message>
    <message numerus="yes">
        <source>string_split gave %n parts, so there is none at index %1.</source>
        <translation>
            <numerusform>string_split 得到 %n 段，因此索引 %1 处没有内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>The blueprint expands past the limit of what can be processed.</source>
        <translation>蓝图展开后超出了可处理的上限。</translation>
    </message>
    <message>
        <source>Look for defaults, data types or functions that repeat one another many times over.</source>
        <translation>请检查是否有默认值、数据类型或函数在大量地相互重复引用。</translation>
    </message>
    <message>
        <source>the text &apos;%1&apos;</source>
        <translation>文本“%1”</translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation>映射</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, YAML reads %2 as %3.</source>
        <translation>在“%1”中，YAML 会把 %2 解析为：%3。</translation>
    </message>
    <message>
        <source>Quotes keep it as it is written.</source>
        <translation>加上引号可使其保持原样。</translation>
    </message>
    <message>
        <source>The only type of policy is %1.</source>
        <translation>唯一的策略类型是 %1。</translation>
    </message>
    <message>
        <source>A policy needs at least one target.</source>
        <translation>策略至少需要一个目标。</translation>
    </message>
    <message>
        <source>There is no group &apos;%1&apos;.</source>
        <translation>组“%1”不存在。</translation>
    </message>
    <message>
        <source>A policy targets groups, not nodes.</source>
        <translation>策略的目标是组，而不是节点。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in two scaling groups, &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation>“%1”同时属于“%2”和“%3”两个伸缩组。</translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; is a member of itself, through %2.</source>
        <translation>组“%1”通过 %2 成为了自身的成员。</translation>
    </message>
    <message>
        <source>Groups are nested more deeply than the limit of %1.</source>
        <translation>组的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; scale together, but are not contained in the same node.</source>
        <translation>“%1”和“%2”一起伸缩，但未包含在同一节点中。</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to the group, or move one of them.</source>
        <translation>请将“%1”添加到该组，或移动其中一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is being declared here, but is given %2.</source>
        <translation>此处是“%1”的声明，但给出的是：%2。</translation>
    </message>
    <message>
        <source>A declaration is a mapping; a value goes under its &apos;default&apos;.</source>
        <translation>声明应是映射；值应放在其“default”下。</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>设为默认值</translation>
    </message>
    <message>
        <source>&apos;item_type&apos; applies only to the type list.</source>
        <translation>“item_type”仅适用于 list 类型。</translation>
    </message>
    <message>
        <source>An item type must be a primitive type, and &apos;%1&apos; is not.</source>
        <translation>列表项的类型必须是原始类型，而“%1”不是。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden and required, so it needs a default.</source>
        <translation>“%1”既是隐藏的又是必需的，因此需要默认值。</translation>
    </message>
    <message>
        <source>&apos;display&apos; applies only to the type textarea.</source>
        <translation>“display”仅适用于 textarea 类型。</translation>
    </message>
    <message>
        <source>get_attribute cannot be used here: this value is needed before anything runs.</source>
        <translation>此处不能使用 get_attribute：运行开始前就需要此值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of time.</source>
        <translation>“%1”不是有效的时长。</translation>
    </message>
    <message>
        <source>Write it like &apos;30 min&apos;, &apos;2 weeks&apos; or &apos;1d&apos;.</source>
        <translation>请写成“30 min”、“2 weeks”或“1d”的形式。</translation>
    </message>
    <message>
        <source>There is no time zone &apos;%1&apos;.</source>
        <translation>时区“%1”不存在。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time.</source>
        <translation>“%1”不是有效的时间。</translation>
    </message>
    <message>
        <source>Write it like &apos;2030-01-31 18:00&apos;, &apos;18:00&apos; or &apos;+2 days&apos;.</source>
        <translation>请写成“2030-01-31 18:00”、“18:00”或“+2 days”的形式。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2.</source>
        <translation>“%1”不是 %2 之一。</translation>
    </message>
    <message>
        <source>Nodes are contained more deeply than the limit of %1.</source>
        <translation>节点的包含深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be contained in both &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation>“%1”不能同时包含在“%2”和“%3”中。</translation>
    </message>
    <message>
        <source>A node has at most one relationship that derives from contained_in.</source>
        <translation>一个节点最多只能有一个派生自 contained_in 的关系。</translation>
    </message>
    <message>
        <source>Make this one depends_on</source>
        <translation>将此关系改为 depends_on</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a relationship to itself.</source>
        <translation>“%1”有指向自身的关系。</translation>
    </message>
    <message>
        <source>These nodes wait for one another in a cycle: %1.</source>
        <translation>这些节点循环等待：%1。</translation>
    </message>
    <message>
        <source>Remove the relationship from %1 to %2</source>
        <translation>移除从 %1 到 %2 的关系</translation>
    </message>
    <message>
        <source>&apos;%1&apos; runs &apos;%2&apos; with the plugin &apos;%3&apos; on a host, but is contained in none.</source>
        <translation>“%1”要在主机上用插件“%3”运行“%2”，但它未包含在任何主机中。</translation>
    </message>
    <message>
        <source>Contain it in a compute node, or give the operation the executor %1.</source>
        <translation>请将其放入计算节点，或将该操作的执行器设为 %1。</translation>
    </message>
    <message>
        <source>Contain it in %1</source>
        <translation>将其放入 %1</translation>
    </message>
    <message>
        <source>Run it on %1</source>
        <translation>在 %1 上运行</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is defined in terms of itself.</source>
        <translation>类型“%1”的定义引用了自身。</translation>
    </message>
    <message>
        <source>Types build on one another more deeply than the limit of %1.</source>
        <translation>类型相互依赖的深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a primitive type, and cannot be redefined.</source>
        <translation>“%1”是原始类型，不能重新定义。</translation>
    </message>
    <message>
        <source>There is no node type &apos;%1&apos;.</source>
        <translation>节点类型“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no relationship type &apos;%1&apos;.</source>
        <translation>关系类型“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no data type &apos;%1&apos;.</source>
        <translation>数据类型“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no policy type &apos;%1&apos;.</source>
        <translation>策略类型“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no policy trigger &apos;%1&apos;.</source>
        <translation>策略触发器“%1”不存在。</translation>
    </message>
    <message>
        <source>Such types come from %1, which is not imported.</source>
        <translation>这些类型来自 %1，但尚未导入它。</translation>
    </message>
    <message>
        <source>That is a name from version 2 of the OpenStack plugin, which needs its compat.yaml.</source>
        <translation>这是 OpenStack 插件第 2 版中的名称，需要其 compat.yaml。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a version of the language.</source>
        <translation>“%1”不是有效的语言版本。</translation>
    </message>
    <message>
        <source>The blueprint is missing its &apos;%1&apos;.</source>
        <translation>蓝图缺少“%1”。</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos;</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written in %2, which is newer than the blueprint&apos;s %3.</source>
        <translation>“%1”以 %2 编写，比蓝图的 %3 更新。</translation>
    </message>
    <message>
        <source>group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>import</source>
        <translation>导入项</translation>
    </message>
    <message>
        <source>Built in.</source>
        <translation>内置。</translation>
    </message>
    <message>
        <source>script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>The clipboard holds no node templates.</source>
        <translation>剪贴板中没有节点模板。</translation>
    </message>
    <message>
        <source>There is no group called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的组。</translation>
    </message>
    <message>
        <source>Scaling groups need cloudify_dsl_1_3 or later.</source>
        <translation>伸缩组需要 cloudify_dsl_1_3 或更高版本。</translation>
    </message>
    <message>
        <source>There is no node or group called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的节点或组。</translation>
    </message>
    <message>
        <source>A group cannot be inside itself.</source>
        <translation>组不能位于自身内部。</translation>
    </message>
    <message>
        <source>%1 already scales with the group %2.</source>
        <translation>%1 已随组 %2 一起伸缩。</translation>
    </message>
    <message>
        <source>There is no node called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a meaning of its own in functions.</source>
        <translation>“%1”在函数中有特殊含义。</translation>
    </message>
    <message>
        <source>There is already a node called &apos;%1&apos;.</source>
        <translation>已有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>There is already a group called &apos;%1&apos;.</source>
        <translation>已有名为“%1”的组。</translation>
    </message>
    <message>
        <source>There is already a type called &apos;%1&apos;.</source>
        <translation>已有名为“%1”的类型。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no %2 relationship to &apos;%3&apos;.</source>
        <translation>“%1”没有指向“%3”的 %2 关系。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>&apos;path&apos; must be a list of keys and indices.</source>
        <translation>“path”必须是由键和索引组成的列表。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a string that is not empty.</source>
        <translation>“%1”必须是非空字符串。</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;.</source>
        <translation>%1 没有字段“%2”。</translation>
    </message>
    <message>
        <source>&apos;op&apos; must be one of %1.</source>
        <translation>“op”必须是 %1 之一。</translation>
    </message>
    <message>
        <source>The commands must be a JSON list.</source>
        <translation>命令必须是 JSON 列表。</translation>
    </message>
    <message>
        <source>Command %1: %2</source>
        <translation>命令 %1：%2</translation>
    </message>
    <message>
        <source>A node cannot have a relationship to itself.</source>
        <translation>节点不能有指向自身的关系。</translation>
    </message>
    <message>
        <source>That would make a cycle: %1 already depends on %2 (%3).</source>
        <translation>这会形成循环：%1 已依赖于 %2（%3）。</translation>
    </message>
    <message>
        <source>%1 already has this relationship to %2.</source>
        <translation>%1 已有指向 %2 的此关系。</translation>
    </message>
    <message>
        <source>%1 is already inside %2, and a node can have only one container.</source>
        <translation>%1 已在 %2 中，而一个节点只能有一个容器。</translation>
    </message>
    <message>
        <source>%1 no longer has that relationship.</source>
        <translation>%1 已没有该关系。</translation>
    </message>
    <message>
        <source>A node cannot go inside itself.</source>
        <translation>节点不能放入自身。</translation>
    </message>
    <message>
        <source>%1 still names %2.</source>
        <translation>%1 仍引用 %2。</translation>
    </message>
    <message>
        <source>%1 reads a value from %2.</source>
        <translation>%1 从 %2 读取值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 reads a value from %3.</source>
        <translation>%2 中的“%1”从 %3 读取值。</translation>
    </message>
    <message>
        <source>%1 is no longer inside %2.</source>
        <translation>%1 将不再位于 %2 中。</translation>
    </message>
    <message>
        <source>%1 loses its %2 relationship to %3.</source>
        <translation>%1 将失去指向 %3 的 %2 关系。</translation>
    </message>
    <message>
        <source>The group %1 is left empty, and is removed.</source>
        <translation>组 %1 将变为空组并被移除。</translation>
    </message>
    <message>
        <source>The group %1 loses %2.</source>
        <translation>组 %1 将失去 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation>必须是整数。</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>必须是数字。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>Give a node, a comma, and then the name of a property.</source>
        <translation>请依次输入节点、英文逗号和属性名称。</translation>
    </message>
    <message>
        <source>An input needs a name.</source>
        <translation>输入需要名称。</translation>
    </message>
    <message>
        <source>There is already an input called &apos;%1&apos;.</source>
        <translation>已有名为“%1”的输入。</translation>
    </message>
    <message>
        <source>Only a value without functions can become an input&apos;s default.</source>
        <translation>只有不含函数的值才能成为输入的默认值。</translation>
    </message>
    <message>
        <source>An input of the deployment.</source>
        <translation>部署的某个输入。</translation>
    </message>
    <message>
        <source>A property of a node, as it is written.</source>
        <translation>节点的某个属性，取蓝图中所写的值。</translation>
    </message>
    <message>
        <source>A runtime property of a node&apos;s instance, read when it is needed.</source>
        <translation>节点实例的某个运行时属性，在需要时读取。</translation>
    </message>
    <message>
        <source>A runtime property of each instance of a node, as a list.</source>
        <translation>节点每个实例的某个运行时属性，以列表形式给出。</translation>
    </message>
    <message>
        <source>Runtime properties of each instance of a node, by instance.</source>
        <translation>节点每个实例的多个运行时属性，按实例给出。</translation>
    </message>
    <message>
        <source>A stored secret, which stays out of the blueprint and the logs.</source>
        <translation>已存储的机密，不会出现在蓝图和日志中。</translation>
    </message>
    <message>
        <source>A capability of another deployment.</source>
        <translation>另一个部署的某项能力。</translation>
    </message>
    <message>
        <source>A capability of the parent deployment.</source>
        <translation>父部署的某项能力。</translation>
    </message>
    <message>
        <source>A capability of each deployment in a group.</source>
        <translation>组内每个部署的某项能力。</translation>
    </message>
    <message>
        <source>The values of one of the deployment&apos;s labels.</source>
        <translation>部署某个标签的各个值。</translation>
    </message>
    <message>
        <source>A fact about the deployment or its tenant.</source>
        <translation>部署或其租户的某项信息。</translation>
    </message>
    <message>
        <source>The deployments that use this one.</source>
        <translation>使用此部署的其他部署。</translation>
    </message>
    <message>
        <source>Several values joined into one text.</source>
        <translation>将多个值拼接为一段文本。</translation>
    </message>
    <message>
        <source>Several mappings joined into one.</source>
        <translation>将多个映射合并为一个。</translation>
    </message>
    <message>
        <source>Where one text first occurs in another.</source>
        <translation>一段文本在另一段文本中首次出现的位置。</translation>
    </message>
    <message>
        <source>A text with a part replaced.</source>
        <translation>替换了部分内容的文本。</translation>
    </message>
    <message>
        <source>A text cut into a list.</source>
        <translation>将文本拆分为列表。</translation>
    </message>
    <message>
        <source>A text in small letters.</source>
        <translation>转为小写的文本。</translation>
    </message>
    <message>
        <source>A text in capitals.</source>
        <translation>转为大写的文本。</translation>
    </message>
    <message>
        <source>stored secret</source>
        <translation>已存储的机密</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>runtime property</source>
        <translation>运行时属性</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认值：%1</translation>
    </message>
    <message>
        <source>Required.</source>
        <translation>必需。</translation>
    </message>
    <message>
        <source>equal to %1</source>
        <translation>等于 %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不大于 %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>在 %1 范围内</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>为 %1 之一</translation>
    </message>
    <message>
        <source>of length %1</source>
        <translation>长度为 %1</translation>
    </message>
    <message>
        <source>of length %1 or more</source>
        <translation>长度不小于 %1</translation>
    </message>
    <message>
        <source>of length %1 or less</source>
        <translation>长度不大于 %1</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>匹配 %1</translation>
    </message>
    <message>
        <source>Must be %1.</source>
        <translation>必须满足：%1。</translation>
    </message>
    <message>
        <source>The store is damaged: the instance &apos;%1&apos; does not fit its blueprint.</source>
        <translation>状态库已损坏：实例“%1”与其蓝图不符。</translation>
    </message>
    <message>
        <source>These functions refer to each other in a circle.</source>
        <translation>这些函数循环引用。</translation>
    </message>
    <message>
        <source>This deployment has no input &apos;%1&apos;.</source>
        <translation>此部署没有输入“%1”。</translation>
    </message>
    <message>
        <source>%1 needs a Cloudify Manager: this machine has no deployment groups.</source>
        <translation>%1 需要 Cloudify Manager：本机没有部署组。</translation>
    </message>
    <message>
        <source>get_attribute names the node &apos;%1&apos;, which has no instance.</source>
        <translation>get_attribute 引用的节点“%1”没有实例。</translation>
    </message>
    <message>
        <source>get_attribute cannot tell which of the %1 instances of &apos;%2&apos; is meant. Use get_attributes_list, or put both nodes in one scaling group.</source>
        <translation>get_attribute 无法确定指的是“%2”的 %1 个实例中的哪一个。请使用 get_attributes_list，或将两个节点放入同一伸缩组。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; is not JSON that holds &apos;%2&apos;.</source>
        <translation>机密“%1”不是包含“%2”的 JSON。</translation>
    </message>
    <message>
        <source>get_capability cannot be answered. %1</source>
        <translation>无法对 get_capability 求值。%1</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no capability &apos;%2&apos;.</source>
        <translation>部署“%1”没有能力“%2”。</translation>
    </message>
    <message>
        <source>The deployment has no label &apos;%1&apos;. Give it one with --labels %1:VALUE.</source>
        <translation>部署没有标签“%1”。请用 --labels %1:VALUE 指定。</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; has no value number %2.</source>
        <translation>标签“%1”没有索引为 %2 的值。</translation>
    </message>
    <message>
        <source>get_sys does not know &apos;%1&apos;.</source>
        <translation>get_sys 无法识别“%1”。</translation>
    </message>
    <message>
        <source>There is no instance &apos;%1&apos;.</source>
        <translation>实例“%1”不存在。</translation>
    </message>
    <message>
        <source>The runtime property &apos;%1&apos; was not changed. %2</source>
        <translation>未更改运行时属性“%1”。%2</translation>
    </message>
    <message>
        <source>The user set the runtime property &apos;%1&apos; to %2</source>
        <translation>用户将运行时属性“%1”设为 %2</translation>
    </message>
    <message>
        <source>The user removed the runtime property &apos;%1&apos;</source>
        <translation>用户移除了运行时属性“%1”</translation>
    </message>
    <message>
        <source>This machine cannot run the plugin &apos;%1&apos;.</source>
        <translation>本机无法运行插件“%1”。</translation>
    </message>
    <message>
        <source>This machine cannot run the workflow &apos;%1&apos;.</source>
        <translation>本机无法运行工作流“%1”。</translation>
    </message>
    <message>
        <source>This deployment has no workflow &apos;%1&apos;.</source>
        <translation>此部署没有工作流“%1”。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>There is nothing left to resume. %1</source>
        <translation>没有可恢复的内容。%1</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; relies on &apos;%2&apos;.</source>
        <translation>部署“%1”依赖于“%2”。</translation>
    </message>
    <message>
        <source>That affects %1. %2</source>
        <translation>这会影响 %1。%2</translation>
    </message>
    <message>
        <source>Other operations that failed: %1.</source>
        <translation>其他失败的操作：%1。</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 失败</translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation>%1 已跳过</translation>
    </message>
    <message>
        <source>it is still %1</source>
        <translation>其状态仍为 %1</translation>
    </message>
    <message>
        <source>Its runtime properties: %1</source>
        <translation>其运行时属性：%1</translation>
    </message>
    <message>
        <source>Starting the %1 workflow</source>
        <translation>正在启动 %1 工作流</translation>
    </message>
    <message>
        <source>Resuming the %1 workflow</source>
        <translation>正在恢复 %1 工作流</translation>
    </message>
    <message>
        <source>The %1 workflow succeeded</source>
        <translation>%1 工作流已成功</translation>
    </message>
    <message>
        <source>The %1 workflow was cancelled</source>
        <translation>%1 工作流已取消</translation>
    </message>
    <message>
        <source>The %1 workflow failed. %2</source>
        <translation>%1 工作流失败。%2</translation>
    </message>
    <message>
        <source>Something may remain of these instances:
%1</source>
        <translation>以下实例可能有残留：
%1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已启动</translation>
    </message>
    <message>
        <source>Started for %1 -&gt; %2</source>
        <translation>已为 %1 -&gt; %2 启动</translation>
    </message>
    <message>
        <source>(attempt %1)</source>
        <translation>（第 %1 次尝试）</translation>
    </message>
    <message>
        <source>This machine cannot run %1.</source>
        <translation>本机无法运行 %1。</translation>
    </message>
    <message>
        <source>It was killed.</source>
        <translation>它已被强制终止。</translation>
    </message>
    <message>
        <source>It timed out after %1 s.</source>
        <translation>它在 %1 秒后超时。</translation>
    </message>
    <message>
        <source>The host has not started yet.</source>
        <translation>主机尚未启动。</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Drift: %1</source>
        <translation>漂移：%1</translation>
    </message>
    <message>
        <source>Failed, but the workflow goes on: %1</source>
        <translation>失败，但工作流继续进行：%1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Trying again in %1 s: %2</source>
        <translation>将在 %1 秒后重试：%2</translation>
    </message>
    <message>
        <source>Stepped by the user</source>
        <translation>用户已单步运行</translation>
    </message>
    <message>
        <source>Retried by the user</source>
        <translation>用户已重试</translation>
    </message>
    <message>
        <source>Skipped by the user</source>
        <translation>用户已跳过</translation>
    </message>
    <message>
        <source>Continued by the user</source>
        <translation>用户已继续运行</translation>
    </message>
    <message>
        <source>Paused before it runs</source>
        <translation>已在运行前暂停</translation>
    </message>
    <message>
        <source>Paused at this failure</source>
        <translation>已在此失败处暂停</translation>
    </message>
    <message>
        <source>The user asked to pause before the next operation</source>
        <translation>用户请求在下一个操作前暂停</translation>
    </message>
    <message>
        <source>The user changed where the run pauses or fails</source>
        <translation>用户更改了运行暂停或失败的位置</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; was not kept.</source>
        <translation>导入项“%1”未被保留。</translation>
    </message>
    <message>
        <source>The files that this blueprint uses come to more than %1 files or %2 MB, which is the most that a deployment keeps. Let a script fetch the large ones.</source>
        <translation>此蓝图使用的文件超过了部署可保留的上限（%1 个文件或 %2 MB）。请改由脚本获取大文件。</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2: %3.</source>
        <translation>无法将 %1 复制到 %2：%3。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The deployment&apos;s copy of its blueprint, %1, cannot be used: %2</source>
        <translation>部署的蓝图副本 %1 无法使用：%2</translation>
    </message>
    <message>
        <source>It was written by a newer Cyanotype.</source>
        <translation>它由较新版本的 Cyanotype 写入。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Expected a mapping from nodes to positions.</source>
        <translation>应为从节点到位置的映射。</translation>
    </message>
    <message>
        <source>x and y must be whole numbers from -%1 to %1.</source>
        <translation>x 和 y 必须是 -%1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>%1 is not a layout file: it has no version.</source>
        <translation>%1 不是布局文件：其中没有版本号。</translation>
    </message>
    <message>
        <source>There is no YAML file at the top of %1.</source>
        <translation>%1 的顶层没有 YAML 文件。</translation>
    </message>
    <message>
        <source>Say which file is the main one: %1.</source>
        <translation>请指定哪个是主文件：%1。</translation>
    </message>
    <message>
        <source>%1 is outside the blueprint&apos;s folder.</source>
        <translation>%1 位于蓝图文件夹之外。</translation>
    </message>
    <message>
        <source>The library&apos;s blueprint &apos;%1&apos; cannot be read.</source>
        <translation>无法读取库中的蓝图“%1”。</translation>
    </message>
    <message>
        <source>The blueprint &apos;%1&apos; is not in the library.</source>
        <translation>库中没有蓝图“%1”。</translation>
    </message>
    <message>
        <source>Add it with &apos;cyano blueprints add FILE -b %1&apos;.</source>
        <translation>请用“cyano blueprints add FILE -b %1”添加。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a blueprint&apos;s name. Use letters, digits, dots, single dashes and underscores.</source>
        <translation>“%1”不能用作蓝图名称。请使用字母、数字、点、不连续的短横线和下划线。</translation>
    </message>
    <message>
        <source>The library already has a blueprint called &apos;%1&apos;. Remove it, or choose another name.</source>
        <translation>库中已有名为“%1”的蓝图。请将其移除，或换一个名称。</translation>
    </message>
    <message>
        <source>%1 is not a blueprint: it has no &apos;tosca_definitions_version&apos;.</source>
        <translation>%1 不是蓝图：其中没有“tosca_definitions_version”。</translation>
    </message>
    <message>
        <source>Adding the blueprint was cancelled.</source>
        <translation>已取消添加蓝图。</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; was not found.</source>
        <translation>找不到导入项“%1”。</translation>
    </message>
    <message>
        <source>An import is a path, an http, https or file URL, &apos;plugin:NAME&apos; or &apos;blueprint:ID&apos;.</source>
        <translation>导入项应是路径，http、https 或 file URL，“plugin:NAME”或“blueprint:ID”。</translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>The import %1 is a web page that shows the file, not the file.</source>
        <translation>导入项 %1 是展示该文件的网页，而不是文件本身。</translation>
    </message>
    <message>
        <source>The file itself is at %1.</source>
        <translation>文件本身位于 %1。</translation>
    </message>
    <message>
        <source>Your import mappings cannot be read.</source>
        <translation>无法读取您的导入映射。</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; leads to %2, which is unusable.</source>
        <translation>导入项“%1”指向的 %2 无法使用。</translation>
    </message>
    <message>
        <source>In the import map %1, &apos;%2&apos; must have a path as its value.</source>
        <translation>在导入映射 %1 中，“%2”的值必须是路径。</translation>
    </message>
    <message>
        <source>The import map %1 is unusable. %2</source>
        <translation>导入映射 %1 无法使用。%2</translation>
    </message>
    <message>
        <source>The import map %1 is not JSON: %2</source>
        <translation>导入映射 %1 不是 JSON：%2</translation>
    </message>
    <message>
        <source>The import map %1 must be an object from address to file.</source>
        <translation>导入映射 %1 必须是从地址到文件的对象。</translation>
    </message>
    <message>
        <source>The address to map is empty.</source>
        <translation>要映射的地址为空。</translation>
    </message>
    <message>
        <source>%1 cannot stand in for the import. %2</source>
        <translation>%1 无法替代该导入项。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not mapped to a file.</source>
        <translation>“%1”未映射到文件。</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>There is no file or folder at %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded while offline.</source>
        <translation>离线时无法下载 %1。</translation>
    </message>
    <message>
        <source>%1 could not be downloaded. %2</source>
        <translation>无法下载 %1。%2</translation>
    </message>
    <message>
        <source>%1 is a web page. Give the address of the file itself.</source>
        <translation>%1 是网页。请提供文件本身的地址。</translation>
    </message>
    <message>
        <source>%1 is not valid YAML. Line %2: %3</source>
        <translation>%1 不是有效的 YAML。第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is not a YAML mapping.</source>
        <translation>%1 不是 YAML 映射。</translation>
    </message>
    <message>
        <source>It takes &apos;version&apos; and &apos;distribution&apos;, but not &apos;%1&apos;.</source>
        <translation>它接受“version”和“distribution”，但不接受“%1”。</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is not in the library.</source>
        <translation>库中没有插件“%1”。</translation>
    </message>
    <message>
        <source>%1 (built in, and used for any %2.x)</source>
        <translation>%1（内置，用于任何 %2.x 版本）</translation>
    </message>
    <message>
        <source>.x or </source>
        <translation>.x 或 </translation>
    </message>
    <message>
        <source>No version of the plugin &apos;%1&apos; matches &apos;%2&apos;.</source>
        <translation>插件“%1”没有与“%2”匹配的版本。</translation>
    </message>
    <message>
        <source>The import of the plugin &apos;%1&apos; is malformed.</source>
        <translation>插件“%1”的导入项格式有误。</translation>
    </message>
    <message>
        <source>The library&apos;s plugin &apos;%1&apos; cannot be read.</source>
        <translation>无法读取库中的插件“%1”。</translation>
    </message>
    <message>
        <source>The plugin does not state its package_name and package_version. Write them in its YAML, or give them with &apos;cyano plugins add --name NAME --plugin-version VERSION&apos;.</source>
        <translation>该插件未声明 package_name 和 package_version。请写入其 YAML，或用“cyano plugins add --name NAME --plugin-version VERSION”指定。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a package&apos;s name or version, which have only letters, digits, dots, dashes and underscores.</source>
        <translation>“%1”不是有效的包名或版本，它们只能包含字母、数字、点、短横线和下划线。</translation>
    </message>
    <message>
        <source>It replaces an earlier copy of the same version.</source>
        <translation>它替换了同一版本的先前副本。</translation>
    </message>
    <message>
        <source>The plugin was removed again while it was being added.</source>
        <translation>插件在添加过程中又被移除了。</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is built in, and cannot be removed.</source>
        <translation>插件“%1”是内置的，无法移除。</translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; to remove: %2.</source>
        <translation>请指定要移除“%1”的哪个版本：%2。</translation>
    </message>
    <message>
        <source>%1 is not a plugin&apos;s YAML: it has no &apos;plugins&apos; section.</source>
        <translation>%1 不是插件的 YAML：其中没有“plugins”节。</translation>
    </message>
    <message>
        <source>A file was left out. %1</source>
        <translation>已跳过一个文件。%1</translation>
    </message>
    <message>
        <source>There is no plugin.yaml in %1.</source>
        <translation>%1 中没有 plugin.yaml。</translation>
    </message>
    <message>
        <source>Adding the plugin was cancelled.</source>
        <translation>已取消添加插件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a version or a range such as &gt;=3.2,&lt;4.</source>
        <translation>“%1”不是版本或版本范围（如 &gt;=3.2,&lt;4）。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype. Upgrade to use it.</source>
        <translation>%1 由较新版本的 Cyanotype 写入。请升级后再使用。</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 已损坏。%2</translation>
    </message>
    <message>
        <source>%1 cannot be replaced.</source>
        <translation>无法替换 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>无法移除 %1。</translation>
    </message>
    <message>
        <source>The CA certificate %1 cannot be read: %2.</source>
        <translation>无法读取 CA 证书 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 中没有 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>There is no deployment &apos;%1&apos;.</source>
        <translation>部署“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no execution &apos;%1&apos;.</source>
        <translation>执行“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 redirects to %2, and credentials are not sent on. If that is the manager, use it as the address.</source>
        <translation>%1 重定向到 %2，而凭据不会随之转发。如果那就是管理器，请改用该地址。</translation>
    </message>
    <message>
        <source>The web server at %1 refuses an upload this large. Leave files out, or have its limit raised.</source>
        <translation>%1 的 Web 服务器拒绝如此大的上传。请去掉部分文件，或请人提高其上限。</translation>
    </message>
    <message>
        <source>A proxy at %1 answered with an error page (HTTP %2), so the manager&apos;s service is down, busy or restarting. Wait, or ask its administrator.</source>
        <translation>%1 的代理服务器返回了错误页面（HTTP %2），说明管理器的服务已停止、繁忙或正在重启。请稍候，或联系其管理员。</translation>
    </message>
    <message>
        <source>%1 answered with a web page (HTTP %2), not as a Cloudify Manager does. Check the address, and whether a proxy or a login portal is in the way.</source>
        <translation>%1 返回了网页（HTTP %2），不像是 Cloudify Manager 的响应。请检查地址，以及是否被代理服务器或登录门户拦截。</translation>
    </message>
    <message>
        <source>%1 refused the token, which is wrong, expired or revoked. Get a new one, or use a password.</source>
        <translation>%1 拒绝了令牌：令牌有误、已过期或已被吊销。请获取新令牌，或使用密码。</translation>
    </message>
    <message>
        <source>%1 refused the password of &apos;%2&apos;, or the account is locked. Correct the user and password, or ask the manager&apos;s administrator.</source>
        <translation>%1 拒绝了“%2”的密码，或该账户已被锁定。请更正用户和密码，或联系管理器的管理员。</translation>
    </message>
    <message>
        <source>%1 does not allow this: %2. Check the tenant &apos;%3&apos;, or ask the manager&apos;s administrator for a role in it.</source>
        <translation>%1 不允许此操作：%2。请检查租户“%3”，或请管理器的管理员为您分配该租户中的角色。</translation>
    </message>
    <message>
        <source>%1 is in maintenance mode. Wait, or ask its administrator to run &apos;cfy maintenance-mode deactivate&apos;.</source>
        <translation>%1 处于维护模式。请稍候，或请其管理员运行“cfy maintenance-mode deactivate”。</translation>
    </message>
    <message>
        <source>%1 had an internal error: %2. Its administrator will find more in the REST service&apos;s log.</source>
        <translation>%1 发生内部错误：%2。其管理员可在 REST 服务的日志中查看详情。</translation>
    </message>
    <message>
        <source>Another execution of this deployment is running. Wait for it to end, or cancel it.</source>
        <translation>此部署的另一个执行正在运行。请等待其结束，或将其取消。</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>%1 返回：%2。</translation>
    </message>
    <message>
        <source>Ask the manager&apos;s administrator for its CA certificate, and name that in the profile or in LOCAL_REST_CERT_FILE.</source>
        <translation>请向管理器的管理员索取其 CA 证书，并在连接配置或 LOCAL_REST_CERT_FILE 中指定。</translation>
    </message>
    <message>
        <source>Check your network, and that %1 is running.</source>
        <translation>请检查网络，并确认 %1 正在运行。</translation>
    </message>
    <message>
        <source>The manager says that it is %1.</source>
        <translation>管理器报告其状态为 %1。</translation>
    </message>
    <message>
        <source>The workflow was cancelled.</source>
        <translation>工作流已取消。</translation>
    </message>
    <message>
        <source>A manager&apos;s agents dial the manager, at an address that its administrator sets.</source>
        <translation>管理器的代理会连接管理器，地址由其管理员设置。</translation>
    </message>
    <message>
        <source>A manager&apos;s deployment cannot be rehearsed, but its blueprint can.</source>
        <translation>管理器上的部署无法演练，但其蓝图可以。</translation>
    </message>
    <message>
        <source>A manager cannot pause a run. Use breakpoints on this machine or in a rehearsal.</source>
        <translation>管理器无法暂停运行。请在本机或演练中使用断点。</translation>
    </message>
    <message>
        <source>Only a rehearsal can make an operation fail.</source>
        <translation>只有演练才能让操作模拟失败。</translation>
    </message>
    <message>
        <source>A manager keeps no history of states and runtime properties to replay.</source>
        <translation>管理器不保留状态和运行时属性的历史，无法回放。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Is the disk full?</source>
        <translation>无法写入 %1。磁盘是否已满？</translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;. &apos;cyano profiles list&apos; shows them.</source>
        <translation>连接配置“%1”不存在。可用“cyano profiles list”查看。</translation>
    </message>
    <message>
        <source>Leave the user and password out of the manager&apos;s address.</source>
        <translation>请不要在管理器地址中包含用户和密码。</translation>
    </message>
    <message>
        <source>A manager&apos;s address looks like https://manager.example.com.</source>
        <translation>管理器地址形如 https://manager.example.com。</translation>
    </message>
    <message>
        <source>An address starts with https://.</source>
        <translation>地址应以 https:// 开头。</translation>
    </message>
    <message>
        <source>The keyring with the password or token for %1 is missing or locked. Unlock it, or set CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN.</source>
        <translation>存有 %1 的密码或令牌的密钥环不存在或已锁定。请将其解锁，或设置 CLOUDIFY_PASSWORD 或 CLOUDIFY_TOKEN。</translation>
    </message>
    <message>
        <source>%1 needs credentials. Set CLOUDIFY_USERNAME and CLOUDIFY_PASSWORD, or CLOUDIFY_TOKEN, or put them in a profile.</source>
        <translation>%1 需要凭据。请设置 CLOUDIFY_USERNAME 和 CLOUDIFY_PASSWORD，或设置 CLOUDIFY_TOKEN，或将凭据存入连接配置。</translation>
    </message>
    <message>
        <source>A profile needs a name other than &apos;%1&apos;.</source>
        <translation>连接配置需要名称，且不能是“%1”。</translation>
    </message>
    <message>
        <source>The keyring is missing or locked, so the password or token cannot be kept. Unlock one, or save the profile without it.</source>
        <translation>密钥环不存在或已锁定，无法保存密码或令牌。请解锁密钥环，或保存不含密码或令牌的连接配置。</translation>
    </message>
    <message>
        <source>The keyring is missing or locked, so the password cannot be taken out of it.</source>
        <translation>密钥环不存在或已锁定，无法从中删除密码。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be an id on a manager. Use unaccented letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation>“%1”不能用作管理器上的 ID。请使用英文字母、数字、“.”、“-”和“_”。</translation>
    </message>
    <message>
        <source>%1 does not have the blueprint &apos;%2&apos;.</source>
        <translation>%1 上没有蓝图“%2”。</translation>
    </message>
    <message>
        <source>Upload it with &apos;cyano blueprints upload FILE -b %1&apos;.</source>
        <translation>请用“cyano blueprints upload FILE -b %1”上传。</translation>
    </message>
    <message>
        <source>Packing the blueprint</source>
        <translation>正在打包蓝图</translation>
    </message>
    <message>
        <source>Uploading the blueprint</source>
        <translation>正在上传蓝图</translation>
    </message>
    <message>
        <source>The manager is reading the blueprint</source>
        <translation>管理器正在读取蓝图</translation>
    </message>
    <message>
        <source>The blueprint is still %1.</source>
        <translation>蓝图的状态仍为 %1。</translation>
    </message>
    <message>
        <source>Creating the deployment</source>
        <translation>正在创建部署</translation>
    </message>
    <message>
        <source>Its creation was cancelled.</source>
        <translation>其创建已被取消。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; already exists. Choose another id, uninstall it, or go on with &apos;cyano executions start install -d %1&apos;.</source>
        <translation>部署“%1”已存在。请换一个 ID、将其卸载，或用“cyano executions start install -d %1”继续。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; was created, but its workflow did not start. %2</source>
        <translation>部署“%1”已创建，但其工作流未启动。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a blueprint that %2 has accepted.</source>
        <translation>“%1”既不是文件，也不是 %2 已接受的蓝图。</translation>
    </message>
    <message>
        <source>Checking the blueprint</source>
        <translation>正在检查蓝图</translation>
    </message>
    <message>
        <source>%1 already has a blueprint called &apos;%2&apos;. Remove it, or choose another name.</source>
        <translation>%1 上已有名为“%2”的蓝图。请将其移除，或换一个名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the blueprint&apos;s folder, so a manager would not get it.</source>
        <translation>“%1”不在蓝图文件夹中，因此管理器收不到它。</translation>
    </message>
    <message>
        <source>Move it there, and name it by a relative path.</source>
        <translation>请将其移入该文件夹，并用相对路径引用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is Cyanotype&apos;s own setting, which a manager ignores.</source>
        <translation>“%1”是 Cyanotype 特有的设置，管理器会忽略它。</translation>
    </message>
    <message>
        <source>A manager does not fill in this placeholder, so no agent would be installed.</source>
        <translation>管理器不会填充此占位符，因此不会安装代理。</translation>
    </message>
    <message>
        <source>Use the Terraform variable cyanotype_agent_install, which is empty there.</source>
        <translation>请使用 Terraform 变量 cyanotype_agent_install，它在管理器上为空。</translation>
    </message>
    <message>
        <source>Cloudify&apos;s CloudStack plugin needs Python 2, which no current manager has.</source>
        <translation>Cloudify 的 CloudStack 插件需要 Python 2，而现行的管理器都已不再提供。</translation>
    </message>
    <message>
        <source>%1 does not have the plugin &apos;%2&apos;.</source>
        <translation>%1 上没有插件“%2”。</translation>
    </message>
    <message>
        <source>%1 has the plugin &apos;%2&apos; only as %3.</source>
        <translation>%1 上的插件“%2”只有 %3。</translation>
    </message>
    <message>
        <source>%1 has no secret &apos;%2&apos;.</source>
        <translation>%1 上没有机密“%2”。</translation>
    </message>
    <message>
        <source>%1 refuses this: %2</source>
        <translation>%1 拒绝了此请求：%2</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; needs the parameter &apos;%2&apos;.</source>
        <translation>工作流“%1”需要参数“%2”。</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; has no parameter &apos;%2&apos;.</source>
        <translation>工作流“%1”没有参数“%2”。</translation>
    </message>
    <message>
        <source>The deployment has no workflow &apos;%1&apos;.</source>
        <translation>部署没有工作流“%1”。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; could not be created, so it can only be deleted. %2</source>
        <translation>部署“%1”未能创建，因此只能将其删除。%2</translation>
    </message>
    <message>
        <source>The execution %1 is still %2.</source>
        <translation>执行 %1 的状态仍为 %2。</translation>
    </message>
    <message>
        <source>A manager has its own settings for retries and parallel operations.</source>
        <translation>管理器有自己的重试和并行操作设置。</translation>
    </message>
    <message>
        <source>Write max_retries and retry_interval on an operation to change them.</source>
        <translation>如需更改，请在操作上写明 max_retries 和 retry_interval。</translation>
    </message>
    <message>
        <source>A manager cannot pause a run, so it will pass the breakpoints.</source>
        <translation>管理器无法暂停运行，因此会忽略断点。</translation>
    </message>
    <message>
        <source>The execution %1 cannot be resumed: it is %2.</source>
        <translation>无法恢复执行 %1：其状态为 %2。</translation>
    </message>
    <message>
        <source>The execution %1 is not running: it is %2.</source>
        <translation>执行 %1 未在运行：其状态为 %2。</translation>
    </message>
    <message>
        <source>A runtime property needs a name.</source>
        <translation>运行时属性需要名称。</translation>
    </message>
    <message>
        <source>The deployment was not deleted. %1</source>
        <translation>未删除部署。%1</translation>
    </message>
    <message>
        <source>The deployment is still there.</source>
        <translation>部署仍然存在。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder.</source>
        <translation>%1 已存在。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The blueprint&apos;s archive lacks its main file, %1.</source>
        <translation>蓝图的压缩包缺少主文件 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be made.</source>
        <translation>无法创建 %1。</translation>
    </message>
    <message>
        <source>%1 is not a wagon. A manager needs the plugin&apos;s .wgn file.</source>
        <translation>%1 不是 wagon 包。管理器需要插件的 .wgn 文件。</translation>
    </message>
    <message>
        <source>A manager needs the plugin&apos;s YAML too, and there is no %1.</source>
        <translation>管理器还需要插件的 YAML，但 %1 不存在。</translation>
    </message>
    <message>
        <source>Uploading the plugin</source>
        <translation>正在上传插件</translation>
    </message>
    <message>
        <source>%1 has no such plugin.</source>
        <translation>%1 上没有该插件。</translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; to remove.</source>
        <translation>请指定要移除“%1”的哪个版本。</translation>
    </message>
    <message>
        <source>A secret needs a name and a value.</source>
        <translation>机密需要名称和值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be kept in the library under that name.</source>
        <translation>“%1”无法以该名称保存到库中。</translation>
    </message>
    <message>
        <source>%1 does not have it either.</source>
        <translation>%1 上也没有它。</translation>
    </message>
    <message>
        <source>The blueprint&apos;s text is not shown, only its nodes. %1</source>
        <translation>仅显示蓝图的节点，不显示其文本。%1</translation>
    </message>
    <message>
        <source>The deployment is being changed. Try again.</source>
        <translation>部署正在被更改。请重试。</translation>
    </message>
    <message>
        <source>an ip</source>
        <translation>ip</translation>
    </message>
    <message>
        <source>a user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>a password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>a key or a password</source>
        <translation>密钥或密码</translation>
    </message>
    <message>
        <source>To install an agent on &apos;%1&apos; by logging in, it needs %2.</source>
        <translation>要通过登录在“%1”上安装代理，还需要：%2。</translation>
    </message>
    <message>
        <source>Give them under agent_config, or choose another method there. With install_method: none, its operations run on this machine.</source>
        <translation>请在 agent_config 下提供，或在其中选择其他方式。使用 install_method: none 时，其操作将在本机运行。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the install_method &apos;%2&apos;, which does not exist.</source>
        <translation>“%1”的 install_method 为“%2”，但该方式不存在。</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; has no script_path.</source>
        <translation>“%2”的操作 %1 没有 script_path。</translation>
    </message>
    <message>
        <source>The script %1 does not exist, or cannot be read.</source>
        <translation>脚本 %1 不存在或无法读取。</translation>
    </message>
    <message>
        <source>Set CYANO_AGENT_ADDRESS, or run &apos;cyano agents address&apos;, with a HOST:PORT at which hosts reach this machine; or use the install_method remote, which needs no way back.</source>
        <translation>请通过设置 CYANO_AGENT_ADDRESS 或运行“cyano agents address”，指定各主机访问本机所用的 HOST:PORT；或将 install_method 设为无需回连的 remote。</translation>
    </message>
    <message>
        <source>The agents of &apos;%1&apos; are to dial back to loopback, which no other machine can reach.</source>
        <translation>“%1”的代理将回连到环回地址，而其他机器无法访问该地址。</translation>
    </message>
    <message>
        <source>%1 should hold a JSON object with CloudStack&apos;s address and keys.</source>
        <translation>%1 应包含带有 CloudStack 地址和密钥的 JSON 对象。</translation>
    </message>
    <message>
        <source>cloudstack_config has no %1. Give it there, in ~/cloudstack_config.json, or by the variables CS_API_URL, CS_API_KEY and CS_API_SECRET.</source>
        <translation>cloudstack_config 中没有 %1。请在其中或 ~/cloudstack_config.json 中提供，或通过变量 CS_API_URL、CS_API_KEY 和 CS_API_SECRET 提供。</translation>
    </message>
    <message>
        <source>cs_api_url should be like https://cloud.example.com/client/api.</source>
        <translation>cs_api_url 应形如 https://cloud.example.com/client/api。</translation>
    </message>
    <message>
        <source>The ca_cert %1 cannot be read: %2</source>
        <translation>无法读取 ca_cert %1：%2</translation>
    </message>
    <message>
        <source>CloudStack refused %1: %2 (error %3)</source>
        <translation>CloudStack 拒绝了 %1：%2（错误 %3）</translation>
    </message>
    <message>
        <source>The answer to %1 has HTTP status %2, and is not CloudStack&apos;s.</source>
        <translation>%1 的响应的 HTTP 状态码为 %2，且并非来自 CloudStack。</translation>
    </message>
    <message>
        <source>Check cs_api_url, which usually ends in /client/api.</source>
        <translation>请检查 cs_api_url，它通常以 /client/api 结尾。</translation>
    </message>
    <message>
        <source>The job %1 for %2 is still running.</source>
        <translation>%2 的作业 %1 仍在运行。</translation>
    </message>
    <message>
        <source>The job %1 for %2 failed: %3</source>
        <translation>%2 的作业 %1 失败：%3</translation>
    </message>
    <message>
        <source>The job %1 for %2 failed: %3 (error %4)</source>
        <translation>%2 的作业 %1 失败：%3（错误 %4）</translation>
    </message>
    <message>
        <source>CloudStack is still at work on the %1 %2.</source>
        <translation>CloudStack 仍在处理 %1 %2。</translation>
    </message>
    <message>
        <source>CloudStack has no %1 &apos;%2&apos;.</source>
        <translation>CloudStack 中没有 %1“%2”。</translation>
    </message>
    <message>
        <source>More than one %1 is called &apos;%2&apos;: %3. Give its id instead.</source>
        <translation>有多个 %1 名为“%2”：%3。请改用其 ID。</translation>
    </message>
    <message>
        <source>The CloudStack plugin has no function &apos;%1&apos;.</source>
        <translation>CloudStack 插件没有函数“%1”。</translation>
    </message>
    <message>
        <source>%1 needs the property %2.</source>
        <translation>%1 需要属性 %2。</translation>
    </message>
    <message>
        <source>The address %1 does not belong to %2.</source>
        <translation>地址 %1 不属于 %2。</translation>
    </message>
    <message>
        <source>%1 needs a private_key_path.</source>
        <translation>%1 需要 private_key_path。</translation>
    </message>
    <message>
        <source>The private key of an external key pair should be at %1, but cannot be read there.</source>
        <translation>外部密钥对的私钥应位于 %1，但无法从该处读取。</translation>
    </message>
    <message>
        <source>%1 exists, and is not overwritten. Choose another private_key_path.</source>
        <translation>%1 已存在，不会被覆盖。请选择其他 private_key_path。</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2</source>
        <translation>无法移除 %1：%2</translation>
    </message>
    <message>
        <source>%1 is the job %2.</source>
        <translation>%1 对应作业 %2。</translation>
    </message>
    <message>
        <source>A later version of Cyanotype started a job for %1.</source>
        <translation>较新版本的 Cyanotype 为 %1 启动了作业。</translation>
    </message>
    <message>
        <source>CloudStack no longer knows what came of %1.</source>
        <translation>CloudStack 已没有 %1 的结果记录。</translation>
    </message>
    <message>
        <source>CloudStack could not make the %1 %2.</source>
        <translation>CloudStack 未能创建 %1 %2。</translation>
    </message>
    <message>
        <source>The address has become its network&apos;s source NAT, and is released with the network.</source>
        <translation>该地址已成为其网络的源 NAT 地址，将随网络一起释放。</translation>
    </message>
    <message>
        <source>The %1 %2 no longer exists.</source>
        <translation>%1 %2 已不存在。</translation>
    </message>
    <message>
        <source>%1 has both an acl and a firewall. Keep one of them.</source>
        <translation>%1 同时有 acl 和 firewall。请只保留其一。</translation>
    </message>
    <message>
        <source>%1 is external, so it needs the name or id of a %2 as its resource_id.</source>
        <translation>%1 是外部资源，因此其 resource_id 必须是某个 %2 的名称或 ID。</translation>
    </message>
    <message>
        <source>%1 should be a CloudStack %2.</source>
        <translation>%1 应是 CloudStack %2。</translation>
    </message>
    <message>
        <source>The %1 of %2 has not been made. Is one of its CloudStack relationships missing?</source>
        <translation>%2 的 %1 尚未创建。是否缺少某个 CloudStack 关系？</translation>
    </message>
    <message>
        <source>The %1 %2 of %3 no longer exists.</source>
        <translation>%3 的 %1 %2 已不存在。</translation>
    </message>
    <message>
        <source>CloudStack offers this account no zone.</source>
        <translation>CloudStack 没有向此账户提供任何区域。</translation>
    </message>
    <message>
        <source>No zone is named, so the first of these is used: %1.</source>
        <translation>未指定区域，因此使用以下区域中的第一个：%1。</translation>
    </message>
    <message>
        <source>Using the existing %1 %2.</source>
        <translation>使用现有的 %1 %2。</translation>
    </message>
    <message>
        <source>Made the %1 %2.</source>
        <translation>已创建 %1 %2。</translation>
    </message>
    <message>
        <source>%1 is connected to the floating IP %2, but has no portmaps to forward from it.</source>
        <translation>%1 已连接到浮动 IP %2，但没有用于从该地址转发的 portmaps。</translation>
    </message>
    <message>
        <source>%1 should be a list of maps.</source>
        <translation>%1 应是由映射组成的列表。</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos; where it needs a port, or a range of them.</source>
        <translation>%1 在需要端口或端口范围的位置给出了“%2”。</translation>
    </message>
    <message>
        <source>The type of a rule in %1 is &apos;%2&apos;, but must be ingress or egress.</source>
        <translation>%1 中某条规则的类型为“%2”，但必须是 ingress 或 egress。</translation>
    </message>
    <message>
        <source>A %1 rule in %2 needs ports, or a start_port.</source>
        <translation>%2 中的 %1 规则需要 ports 或 start_port。</translation>
    </message>
    <message>
        <source>Each of the portmaps needs a %1.</source>
        <translation>portmaps 的每一项都需要 %1。</translation>
    </message>
    <message>
        <source>%1 has both a key_name and a relationship to a key pair. Keep one of them.</source>
        <translation>%1 同时有 key_name 和指向密钥对的关系。请只保留其一。</translation>
    </message>
    <message>
        <source>The machine of %1 has not been made.</source>
        <translation>%1 的虚拟机尚未创建。</translation>
    </message>
    <message>
        <source>The machine %1 is not running: its state is %2.</source>
        <translation>虚拟机 %1 未在运行：其状态为 %2。</translation>
    </message>
    <message>
        <source>The machine %1 is not on the management network &apos;%2&apos;.</source>
        <translation>虚拟机 %1 不在管理网络“%2”上。</translation>
    </message>
    <message>
        <source>A volume needs a size or a disk_offering.</source>
        <translation>卷需要 size 或 disk_offering。</translation>
    </message>
    <message>
        <source>No disk offering has %1 GB or lets the size be chosen. There are: %2.</source>
        <translation>没有容量为 %1 GB 或可自定义容量的磁盘方案。现有：%2。</translation>
    </message>
    <message>
        <source>%1 is external, but CloudStack has no such %2.</source>
        <translation>%1 是外部资源，但 CloudStack 中没有该 %2。</translation>
    </message>
    <message>
        <source>%1 needs the input %2, or a relationship to exactly one %3.</source>
        <translation>%1 需要输入 %2，或恰好指向一个 %3 的关系。</translation>
    </message>
    <message>
        <source>The host in fabric_env is empty. Does this node wait for the one that gives the address?</source>
        <translation>fabric_env 中的主机为空。此节点是否等待了提供该地址的节点？</translation>
    </message>
    <message>
        <source>fabric_env names no host, and this node is in no compute node that has an address.</source>
        <translation>fabric_env 未指定主机，且此节点不在任何有地址的计算节点中。</translation>
    </message>
    <message>
        <source>fabric_env names no user.</source>
        <translation>fabric_env 未指定用户。</translation>
    </message>
    <message>
        <source>The input &apos;commands&apos; must be a list.</source>
        <translation>输入“commands”必须是列表。</translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; has no %3.</source>
        <translation>“%2”的操作 %1 没有 %3。</translation>
    </message>
    <message>
        <source>Trying again: %1</source>
        <translation>正在重试：%1</translation>
    </message>
    <message>
        <source>The %1 has not been created.</source>
        <translation>%1 尚未创建。</translation>
    </message>
    <message>
        <source>More than one %1 is called &apos;%2&apos;. Give one of their ids instead: %3.</source>
        <translation>有多个 %1 名为“%2”。请改用其中一个的 ID：%3。</translation>
    </message>
    <message>
        <source>No %1 has the name or id &apos;%2&apos;.</source>
        <translation>没有名称或 ID 为“%2”的 %1。</translation>
    </message>
    <message>
        <source>The cloud did not say which %1 it made.</source>
        <translation>云未告知它创建的是哪个 %1。</translation>
    </message>
    <message>
        <source>The %1 is %2.</source>
        <translation>%1 的状态为 %2。</translation>
    </message>
    <message>
        <source>No OpenStack cloud is named. Give client_config an auth_url and a login, set the OS_* variables, or write a clouds.yaml.</source>
        <translation>未指定 OpenStack 云。请在 client_config 中提供 auth_url 和登录信息，或设置 OS_* 变量，或编写 clouds.yaml。</translation>
    </message>
    <message>
        <source>Set OS_CLOUD, or `cloud` in the kwargs of client_config, to one of the clouds in %1: %2.</source>
        <translation>请将 OS_CLOUD 或 client_config 的 kwargs 中的 `cloud` 设为 %1 中的某个云：%2。</translation>
    </message>
    <message>
        <source>Keystone v3 needs %1_domain_name or %1_domain_id in client_config.</source>
        <translation>Keystone v3 要求 client_config 中有 %1_domain_name 或 %1_domain_id。</translation>
    </message>
    <message>
        <source>%1 gives neither a username and password nor an application credential.</source>
        <translation>%1 既未提供用户名和密码，也未提供应用凭据。</translation>
    </message>
    <message>
        <source>The auth_url &apos;%1&apos; is not an http or https address.</source>
        <translation>auth_url“%1”不是 http 或 https 地址。</translation>
    </message>
    <message>
        <source>The OpenStack plugin has no function %1.</source>
        <translation>OpenStack 插件没有函数 %1。</translation>
    </message>
    <message>
        <source>A record set needs a zone_id.</source>
        <translation>记录集需要 zone_id。</translation>
    </message>
    <message>
        <source>The %1 no longer exists.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>The %1 is %2. %3</source>
        <translation>%1 的状态为 %2。%3</translation>
    </message>
    <message>
        <source>Only a flavor&apos;s description and extra_specs can be updated, not: %1.</source>
        <translation>规格只能更新 description 和 extra_specs，不能更新：%1。</translation>
    </message>
    <message>
        <source>Give floating_network_id or floating_network_name, but not both.</source>
        <translation>请提供 floating_network_id 或 floating_network_name，但不能同时提供。</translation>
    </message>
    <message>
        <source>A floating IP needs a floating_network_id, a floating_network_name or a relationship to an external network.</source>
        <translation>浮动 IP 需要 floating_network_id、floating_network_name 或指向外部网络的关系。</translation>
    </message>
    <message>
        <source>The floating IP %1 is in use by the port %2. To take it anyway, set allow_reallocation.</source>
        <translation>浮动 IP %1 正被端口 %2 使用。如仍要占用，请设置 allow_reallocation。</translation>
    </message>
    <message>
        <source>The server of image_url answered %1.</source>
        <translation>image_url 的服务器返回了 %1。</translation>
    </message>
    <message>
        <source>There is no room to download the image: %1.</source>
        <translation>没有足够空间下载镜像：%1。</translation>
    </message>
    <message>
        <source>Uploading the image&apos;s contents.</source>
        <translation>正在上传镜像内容。</translation>
    </message>
    <message>
        <source>The %1 is still attached.</source>
        <translation>%1 仍处于挂载状态。</translation>
    </message>
    <message>
        <source>The server has no IPv4 address %1 for a floating IP to lead to.</source>
        <translation>服务器没有可供浮动 IP 指向的 IPv4 地址 %1。</translation>
    </message>
    <message>
        <source>The input floating_ip names no address.</source>
        <translation>输入 floating_ip 未指定地址。</translation>
    </message>
    <message>
        <source>%1 vCPU, %2 MB, %3 GB</source>
        <translation>%1 vCPU，%2 MB，%3 GB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>external</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>The login of %1 needs %2 %3, which is known only when deploying. Use a secret or a default, or choose a cloud from clouds.yaml.</source>
        <translation>%1 的登录信息需要 %2 %3，而它要到部署时才能确定。请使用机密或默认值，或从 clouds.yaml 中选择云。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Using the existing %1.</source>
        <translation>使用现有的 %1。</translation>
    </message>
    <message>
        <source>Created the %1.</source>
        <translation>已创建 %1。</translation>
    </message>
    <message>
        <source>Deleted the %1.</source>
        <translation>已删除 %1。</translation>
    </message>
    <message>
        <source>Left the external %1 in place.</source>
        <translation>已保留外部资源 %1。</translation>
    </message>
    <message>
        <source>use_external_resource needs the id or name of a %1 in resource_config.</source>
        <translation>use_external_resource 要求在 resource_config 中给出 %1 的 ID 或名称。</translation>
    </message>
    <message>
        <source>The %1 of %2 has not been created.</source>
        <translation>%2 的 %1 尚未创建。</translation>
    </message>
    <message>
        <source>%1 and %2 are both external, so they should be connected already, but they are not.</source>
        <translation>%1 和 %2 都是外部资源，本应已经相连，但实际并未连接。</translation>
    </message>
    <message>
        <source>%1 has both the property &apos;%2&apos; and a relationship to %3. Keep one of them.</source>
        <translation>%1 同时有属性“%2”和指向 %3 的关系。请只保留其一。</translation>
    </message>
    <message>
        <source>%1 is external, so it should be connected to %2 already, but it is not.</source>
        <translation>%1 是外部资源，本应已连接到 %2，但实际并未连接。</translation>
    </message>
    <message>
        <source>No server is named for the port to be attached to.</source>
        <translation>未指定端口要挂载到的服务器。</translation>
    </message>
    <message>
        <source>OpenStack&apos;s quotas could not be checked.</source>
        <translation>无法检查 OpenStack 的配额。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in %2 more than once.</source>
        <translation>“%1”在 %2 中出现了多次。</translation>
    </message>
    <message>
        <source>A quota is for nova, neutron or cinder, not &apos;%1&apos;.</source>
        <translation>配额只适用于 nova、neutron 或 cinder，不适用于“%1”。</translation>
    </message>
    <message>
        <source>The quota &apos;%1&apos; has no room for %2 more: %3 of %4 are in use.</source>
        <translation>配额“%1”不足以再分配 %2：总量 %4，已用 %3。</translation>
    </message>
    <message>
        <source>A policy applies to one object, but %1 is applied to several.</source>
        <translation>一条策略只能应用于一个对象，但 %1 被应用于多个对象。</translation>
    </message>
    <message>
        <source>A policy needs an object_id and an object_type, or the relationship rbac_policy_applied_to.</source>
        <translation>策略需要 object_id 和 object_type，或 rbac_policy_applied_to 关系。</translation>
    </message>
    <message>
        <source>No policy matches, so none was deleted.</source>
        <translation>没有匹配的策略，因此未删除任何策略。</translation>
    </message>
    <message>
        <source>More than one policy matches. Tell them apart by action and target_tenant: %1.</source>
        <translation>有多条策略匹配。请用 action 和 target_tenant 加以区分：%1。</translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4: %5</source>
        <translation>%1 对 %3 %4 返回了 %2：%5</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>它未给出原因。</translation>
    </message>
    <message>
        <source>(request %1)</source>
        <translation>（请求 %1）</translation>
    </message>
    <message>
        <source>%1 is related to more than one external network.</source>
        <translation>%1 关联了多个外部网络。</translation>
    </message>
    <message>
        <source>a relationship</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>%1 is given its external network more than once: by %2. Keep one of them.</source>
        <translation>%1 的外部网络被多次指定，分别来自：%2。请只保留其一。</translation>
    </message>
    <message>
        <source>Routes need a resource_id or a relationship that names their router.</source>
        <translation>路由需要通过 resource_id 或关系指定其路由器。</translation>
    </message>
    <message>
        <source>The external port %1 cannot join a router, since Neutron deletes a port when it leaves one.</source>
        <translation>外部端口 %1 不能加入路由器，因为端口离开路由器时会被 Neutron 删除。</translation>
    </message>
    <message>
        <source>The remote_group_node &apos;%1&apos; is not a related security group.</source>
        <translation>remote_group_node“%1”不是已关联的安全组。</translation>
    </message>
    <message>
        <source>use_password needs a relationship to a key pair that this deployment generates, or that has a private_key.</source>
        <translation>use_password 需要指向密钥对的关系，且该密钥对须由此部署生成或带有 private_key。</translation>
    </message>
    <message>
        <source>The server has not yet posted its password.</source>
        <translation>服务器尚未发布其密码。</translation>
    </message>
    <message>
        <source>Nova has not finished with the volume %1.</source>
        <translation>Nova 尚未处理完卷 %1。</translation>
    </message>
    <message>
        <source>Nova could not attach the %1, which is %2.</source>
        <translation>Nova 未能挂载 %1，其状态为 %2。</translation>
    </message>
    <message>
        <source>The reboot_type &apos;%1&apos; is neither soft nor hard.</source>
        <translation>reboot_type“%1”既不是 soft 也不是 hard。</translation>
    </message>
    <message>
        <source>A server needs an image, an image_id or a volume to boot from.</source>
        <translation>服务器需要 image、image_id 或用于启动的卷。</translation>
    </message>
    <message>
        <source>user_data must be text.</source>
        <translation>user_data 必须是文本。</translation>
    </message>
    <message>
        <source>encode_user_data is false, but user_data is not base64.</source>
        <translation>encode_user_data 为 false，但 user_data 不是 base64。</translation>
    </message>
    <message>
        <source>The user data comes to %1 bytes in base64, and Nova takes %2.</source>
        <translation>用户数据经 base64 编码后为 %1 字节，而 Nova 最多接受 %2 字节。</translation>
    </message>
    <message>
        <source>A server needs a flavor or a flavor_id.</source>
        <translation>服务器需要 flavor 或 flavor_id。</translation>
    </message>
    <message>
        <source>The answer of %1 is not JSON: %2</source>
        <translation>%1 的响应不是 JSON：%2</translation>
    </message>
    <message>
        <source>Logging in with the settings of %1.</source>
        <translation>正在使用 %1 的设置登录。</translation>
    </message>
    <message>
        <source>The credentials in %1 were refused. </source>
        <translation>%1 中的凭据被拒绝。 </translation>
    </message>
    <message>
        <source>%1 gave no token. Is it Keystone&apos;s address?</source>
        <translation>%1 未返回令牌。这是 Keystone 的地址吗？</translation>
    </message>
    <message>
        <source>The login is for no project. Give it a project_name.</source>
        <translation>登录信息未指定项目。请提供 project_name。</translation>
    </message>
    <message>
        <source>This cloud has no %1.</source>
        <translation>此云没有 %1。</translation>
    </message>
    <message>
        <source>%1 has no %2 address in the region &apos;%3&apos;. It has: %4.</source>
        <translation>%1 在区域“%3”中没有 %2 地址。现有：%4。</translation>
    </message>
    <message>
        <source>Manila could not give %1 access to the share.</source>
        <translation>Manila 未能授予 %1 对共享的访问权限。</translation>
    </message>
    <message>
        <source>%1 has no access yet.</source>
        <translation>%1 尚无访问权限。</translation>
    </message>
    <message>
        <source>Manila could not take access to the share from %1.</source>
        <translation>Manila 未能撤销 %1 对共享的访问权限。</translation>
    </message>
    <message>
        <source>%1 still has access.</source>
        <translation>%1 仍有访问权限。</translation>
    </message>
    <message>
        <source>The input snapshot_name is missing.</source>
        <translation>缺少输入 snapshot_name。</translation>
    </message>
    <message>
        <source>The %1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>The %1 is still attached to %2.</source>
        <translation>%1 仍挂载在 %2 上。</translation>
    </message>
    <message>
        <source>%1 cannot be run.</source>
        <translation>无法运行 %1。</translation>
    </message>
    <message>
        <source>%1 needs %2, which this machine does not have.</source>
        <translation>%1 需要 %2，但本机没有。</translation>
    </message>
    <message>
        <source>It will fail, unless an earlier operation installs that.</source>
        <translation>除非之前的操作会安装它，否则将会失败。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a terraform_address, but no relationship to the Terraform module that makes that machine.</source>
        <translation>“%1”有 terraform_address，但没有指向创建该机器的 Terraform 模块的关系。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no free machine %2 with an agent that is known to be its own.</source>
        <translation>“%1”没有空闲且可确认代理归属的机器 %2。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>The agent of %1 has been removed.</source>
        <translation>%1 的代理已移除。</translation>
    </message>
    <message>
        <source>This host is the machine %1.</source>
        <translation>此主机是机器 %1。</translation>
    </message>
    <message>
        <source>The plugins of &apos;%1&apos; are not downloaded.</source>
        <translation>不会下载“%1”的插件。</translation>
    </message>
    <message>
        <source>Terraform gets each provider from its registry or mirror, or from plugins_dir.</source>
        <translation>Terraform 会从其注册表、镜像源或 plugins_dir 获取各个 provider。</translation>
    </message>
    <message>
        <source>These flags of &apos;%1&apos; are given to no command: %2.</source>
        <translation>“%1”的以下标志不会传给任何命令：%2。</translation>
    </message>
    <message>
        <source>The module&apos;s source %1 cannot be used.</source>
        <translation>模块源 %1 无法使用。</translation>
    </message>
    <message>
        <source>Set CYANO_AGENT_ADDRESS, or run &apos;cyano agents address&apos;, with a HOST:PORT at which they reach this machine.</source>
        <translation>请通过设置 CYANO_AGENT_ADDRESS 或运行“cyano agents address”，指定它们访问本机所用的 HOST:PORT。</translation>
    </message>
    <message>
        <source>The machines of &apos;%1&apos; are to dial back to loopback, which no other machine can reach.</source>
        <translation>“%1”的机器将回连到环回地址，而其他机器无法访问该地址。</translation>
    </message>
    <message>
        <source>This is not the plan that terraform_plan showed, so nothing was applied. Run terraform_plan again, or set force to true.</source>
        <translation>这不是 terraform_plan 显示的计划，因此未应用任何更改。请重新运行 terraform_plan，或将 force 设为 true。</translation>
    </message>
    <message>
        <source>Terraform&apos;s state still lists %1.</source>
        <translation>Terraform 的状态中仍列有 %1。</translation>
    </message>
    <message>
        <source>These resources are missing or must be replaced: %1.</source>
        <translation>以下资源缺失或必须替换：%1。</translation>
    </message>
    <message>
        <source>An import needs a resource_address and a resource_id.</source>
        <translation>导入需要 resource_address 和 resource_id。</translation>
    </message>
    <message>
        <source>To move the state, give a backend with a name.</source>
        <translation>要迁移状态，请提供带有 name 的 backend。</translation>
    </message>
    <message>
        <source>The module has not been applied yet.</source>
        <translation>模块尚未应用。</translation>
    </message>
    <message>
        <source>Using %1.</source>
        <translation>使用 %1。</translation>
    </message>
    <message>
        <source>This machine does not run %1. Run that tool yourself, or deploy through a Cloudify Manager.</source>
        <translation>本机不运行 %1。请自行运行该工具，或通过 Cloudify Manager 部署。</translation>
    </message>
    <message>
        <source>Terraform was interrupted. What it had done is in its state.</source>
        <translation>Terraform 被中断。已完成的部分记录在其状态中。</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Neither tofu nor terraform is on the PATH.</source>
        <translation>PATH 中既没有 tofu 也没有 terraform。</translation>
    </message>
    <message>
        <source>The executable_path %1 is not a program.</source>
        <translation>executable_path %1 不是程序。</translation>
    </message>
    <message>
        <source>Get OpenTofu from https://opentofu.org/docs/intro/install/ or as conda-forge&apos;s package opentofu, and put it on the PATH or name it in terraform_config.executable_path.</source>
        <translation>请从 https://opentofu.org/docs/intro/install/ 或 conda-forge 的 opentofu 包获取 OpenTofu，并将其加入 PATH，或在 terraform_config.executable_path 中指定。</translation>
    </message>
    <message>
        <source>Terraform failed. %1</source>
        <translation>Terraform 失败。%1</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>它不存在。</translation>
    </message>
    <message>
        <source>It was not finished, and will be replaced.</source>
        <translation>它未创建完成，将被替换。</translation>
    </message>
    <message>
        <source>Its agent was installed, but is not connected. See the log in the agent&apos;s folder there.</source>
        <translation>其代理已安装，但未连接。请查看该机器上代理文件夹中的日志。</translation>
    </message>
    <message>
        <source>Its agent is connected, but its boot has not reached finalizeServer. A command before that has failed or hangs; see its boot log.</source>
        <translation>其代理已连接，但启动过程尚未到达 finalizeServer。之前的某条命令失败或卡住了；请查看其启动日志。</translation>
    </message>
    <message>
        <source>%1 is a new machine. Heal &apos;%2&apos; to install its software there.</source>
        <translation>%1 是新机器。请对“%2”运行自愈，以在其上安装软件。</translation>
    </message>
    <message>
        <source>The agent of %1 is connected.</source>
        <translation>%1 的代理已连接。</translation>
    </message>
    <message>
        <source>The wait for the agents of %1 was interrupted.</source>
        <translation>等待 %1 的代理时被中断。</translation>
    </message>
    <message>
        <source>After %1 s, these machines have not reported: %2.</source>
        <translation>%1 秒后，以下机器仍未上报：%2。</translation>
    </message>
    <message>
        <source>Waiting for the agents of %1.</source>
        <translation>正在等待 %1 的代理。</translation>
    </message>
    <message>
        <source>It never dialled back to %1. Most likely it has no route there, a firewall is in the way, or its image did not run the script, which happens only at its first boot; see its boot log.</source>
        <translation>它从未回连到 %1。最可能的原因是没有到该地址的路由、被防火墙阻挡，或其镜像没有运行脚本（脚本仅在首次启动时运行）；请查看其启动日志。</translation>
    </message>
    <message>
        <source>The Terraform of an interrupted run is still at work. It is asked to save its state and end.</source>
        <translation>某次已中断运行的 Terraform 仍在工作。已要求它保存状态并退出。</translation>
    </message>
    <message>
        <source>The module has no source.</source>
        <translation>未指定模块源。</translation>
    </message>
    <message>
        <source>%1 has a placeholder, but is not part of the source, and so is not copied.</source>
        <translation>%1 含有占位符，但不属于模块源，因此不会被复制。</translation>
    </message>
    <message>
        <source>The source&apos;s own terraform.tfstate is not used: each deployment has its own state.</source>
        <translation>不会使用模块源自带的 terraform.tfstate：每个部署都有自己的状态。</translation>
    </message>
    <message>
        <source>The runtime property resources is left out, since it would be larger than max_runtime_property_size.</source>
        <translation>已省略运行时属性 resources，因为它会超过 max_runtime_property_size。</translation>
    </message>
    <message>
        <source>store_output_secrets names &apos;%1&apos;, which is not an output.</source>
        <translation>store_output_secrets 指定的“%1”不是输出。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; cannot be kept as the secret &apos;%2&apos;. %3</source>
        <translation>无法将输出“%1”保存为机密“%2”。%3</translation>
    </message>
    <message>
        <source>The %1 of &apos;%2&apos; must be a mapping.</source>
        <translation>“%2”的 %1 必须是映射。</translation>
    </message>
    <message>
        <source>The server answered with the status %1.</source>
        <translation>服务器返回了状态码 %1。</translation>
    </message>
    <message>
        <source>It has more than %1 files or %2 MB.</source>
        <translation>它超过了 %1 个文件或 %2 MB。</translation>
    </message>
    <message>
        <source>The module&apos;s source %1 cannot be used. %2</source>
        <translation>模块源 %1 无法使用。%2</translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype, and was left as it is.</source>
        <translation>%1 由较新版本的 Cyanotype 写入，已保持原样。</translation>
    </message>
    <message>
        <source>Terraform is still at work on &apos;%1&apos;.</source>
        <translation>Terraform 仍在处理“%1”。</translation>
    </message>
    <message>
        <source>The Terraform state %1 cannot be read, and may list resources. Move it away first.</source>
        <translation>无法读取 Terraform 状态 %1，其中可能列有资源。请先将其移走。</translation>
    </message>
    <message>
        <source>The Terraform state of &apos;%1&apos; still lists %2. Destroy them with its operation cloudify.interfaces.lifecycle.delete, or take %3 away to look after them yourself.</source>
        <translation>“%1”的 Terraform 状态中仍列有 %2。请用其 cloudify.interfaces.lifecycle.delete 操作销毁它们，或移走 %3 并自行管理。</translation>
    </message>
    <message>
        <source>The source_path &apos;%1&apos; leads out of the source.</source>
        <translation>source_path“%1”指向模块源之外。</translation>
    </message>
    <message>
        <source>The source has no .tf file in its folder &apos;%1&apos;. Check source_path.</source>
        <translation>模块源的文件夹“%1”中没有 .tf 文件。请检查 source_path。</translation>
    </message>
    <message>
        <source>The tfvars file &apos;%1&apos; is not in the module&apos;s folder, or cannot be read.</source>
        <translation>tfvars 文件“%1”不在模块的文件夹中，或无法读取。</translation>
    </message>
    <message>
        <source>Rendering %1 needs Python 3, but python3 is not on the PATH.</source>
        <translation>渲染 %1 需要 Python 3，但 PATH 中没有 python3。</translation>
    </message>
    <message>
        <source>%1 cannot be rendered. %2</source>
        <translation>无法渲染 %1。%2</translation>
    </message>
    <message>
        <source>openssh_format cannot be false: public keys are made in no other format.</source>
        <translation>openssh_format 不能为 false：不支持生成其他格式的公钥。</translation>
    </message>
    <message>
        <source>The algorithm must be RSA, or ED25519 with no passphrase, and not &apos;%1&apos;.</source>
        <translation>算法必须是 RSA 或不带口令的 ED25519，不能是“%1”。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; exists already. Set use_secrets_if_exist, or choose another key_name.</source>
        <translation>机密“%1”已存在。请设置 use_secrets_if_exist，或选择其他 key_name。</translation>
    </message>
    <message>
        <source>Only one of the secrets &apos;%1_private&apos; and &apos;%1_public&apos; exists. Create the other, or delete it.</source>
        <translation>机密“%1_private”和“%1_public”只存在其中一个。请创建另一个，或删除现有的那个。</translation>
    </message>
    <message>
        <source>%1 exists already, and is left as it is. Remove it, or choose another %2_key_path.</source>
        <translation>%1 已存在，将保持原样。请将其移除，或选择其他 %2_key_path。</translation>
    </message>
    <message>
        <source>resource_config must be a mapping.</source>
        <translation>resource_config 必须是映射。</translation>
    </message>
    <message>
        <source>Expected &apos;node&apos; or &apos;instance&apos; here.</source>
        <translation>此处应为“node”或“instance”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on no host that has an ip property or runtime property.</source>
        <translation>“%1”不在任何具有 ip 属性或同名运行时属性的主机上。</translation>
    </message>
    <message>
        <source>A runtime property takes one value. Put quotes around a value with spaces.</source>
        <translation>运行时属性只接受一个值。含空格的值请加引号。</translation>
    </message>
    <message>
        <source>The operation that started this script is over.</source>
        <translation>启动此脚本的操作已结束。</translation>
    </message>
    <message>
        <source>A request may hold at most 16 MB.</source>
        <translation>请求不能超过 16 MB。</translation>
    </message>
    <message>
        <source>The script asked to be run again.</source>
        <translation>脚本请求重新运行。</translation>
    </message>
    <message>
        <source>A relationship&apos;s operation has no &apos;%1&apos;. Use &apos;source %1&apos; or &apos;target %1&apos;.</source>
        <translation>关系的操作没有“%1”。请使用“source %1”或“target %1”。</translation>
    </message>
    <message>
        <source>Only a relationship&apos;s operation has a &apos;%1&apos;.</source>
        <translation>只有关系的操作才有“%1”。</translation>
    </message>
    <message>
        <source>Say what you want, as in &apos;ctx node properties port&apos; or &apos;ctx logger info Hello&apos;.</source>
        <translation>请指明所需内容，如“ctx node properties port”或“ctx logger info Hello”。</translation>
    </message>
    <message>
        <source>Write &apos;ctx logger LEVEL MESSAGE&apos;, where LEVEL is debug, info, warning or error.</source>
        <translation>请写成“ctx logger LEVEL MESSAGE”，其中 LEVEL 为 debug、info、warning 或 error。</translation>
    </message>
    <message>
        <source>ctx may only abort or return once.</source>
        <translation>ctx 只能中止或返回一次。</translation>
    </message>
    <message>
        <source>The deployment&apos;s copy of its blueprint has no resource &apos;%1&apos;.</source>
        <translation>部署的蓝图副本中没有资源“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means nothing here.</source>
        <translation>“%1”在此处没有意义。</translation>
    </message>
    <message>
        <source>There is no property &apos;%1&apos;.</source>
        <translation>属性“%1”不存在。</translation>
    </message>
    <message>
        <source>This blueprint needs Python 3, but python3 is not on the PATH.</source>
        <translation>此蓝图需要 Python 3，但 PATH 中没有 python3。</translation>
    </message>
    <message>
        <source>Install it, or set CYANO_PYTHON to its path.</source>
        <translation>请安装它，或将 CYANO_PYTHON 设为其路径。</translation>
    </message>
    <message>
        <source>A script renders a template, but %1 has no Jinja2.</source>
        <translation>有脚本要渲染模板，但 %1 没有 Jinja2。</translation>
    </message>
    <message>
        <source>Install it: &apos;apt install python3-jinja2&apos; or &apos;pip install jinja2&apos;.</source>
        <translation>请安装：“apt install python3-jinja2”或“pip install jinja2”。</translation>
    </message>
    <message>
        <source>%1 does not work as Python 3.</source>
        <translation>%1 无法作为 Python 3 运行。</translation>
    </message>
    <message>
        <source>%1 is not valid Python 3 (%2).</source>
        <translation>%1 不是有效的 Python 3 代码（%2）。</translation>
    </message>
    <message>
        <source>%1 imports %2, which this machine does not have.</source>
        <translation>%1 导入了 %2，但本机没有。</translation>
    </message>
    <message>
        <source>Install it for %1, unless an earlier operation does.</source>
        <translation>请为 %1 安装它，除非之前的操作会安装。</translation>
    </message>
    <message>
        <source>Its input &apos;%1&apos; is over 128 KB or holds a NUL, so it cannot be put in the environment. A Python script can take it.</source>
        <translation>其输入“%1”超过 128 KB 或含有 NUL，无法放入环境变量。Python 脚本可以接收它。</translation>
    </message>
    <message>
        <source>A secret in its process.args or command_prefix would show in the list of processes. Pass it as an input, which the script gets in its environment.</source>
        <translation>其 process.args 或 command_prefix 中的机密会显示在进程列表中。请将其作为输入传递，脚本可从环境变量中获取。</translation>
    </message>
    <message>
        <source>Exactly one of the inputs script_path and script_source must be given.</source>
        <translation>输入 script_path 和 script_source 必须且只能提供一个。</translation>
    </message>
    <message>
        <source>%1 cannot be fetched: %2</source>
        <translation>无法获取 %1：%2</translation>
    </message>
    <message>
        <source>Its working folder %1 does not exist.</source>
        <translation>其工作文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 (its interpreter is %2).</source>
        <translation>%1（其解释器为 %2）。</translation>
    </message>
    <message>
        <source>%1 was ended by signal %2.</source>
        <translation>%1 被信号 %2 终止。</translation>
    </message>
    <message>
        <source>[%1 more bytes of this line were cut]</source>
        <translation>[此行另有 %1 字节被截断]</translation>
    </message>
    <message>
        <source>This script&apos;s log is full, so all but its last lines will be cut.</source>
        <translation>此脚本的日志已满，后续输出只保留最后几行。</translation>
    </message>
    <message>
        <source>[%1 lines of output were cut here]</source>
        <translation>[此处截去了 %1 行输出]</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created, or belongs to someone else.</source>
        <translation>文件夹 %1 无法创建，或属于其他用户。</translation>
    </message>
    <message>
        <source>No folder can be made in %1: %2.</source>
        <translation>无法在 %1 中创建文件夹：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it from a backup.</source>
        <translation>%1 已损坏。请从备份还原。</translation>
    </message>
    <message>
        <source>The keyring is missing or locked (%1). Start and unlock one, such as gnome-keyring or KWallet, or supply the secret in the environment variable %2.</source>
        <translation>密钥环不存在或已锁定（%1）。请启动并解锁一个密钥环（如 gnome-keyring 或 KWallet），或通过环境变量 %2 提供该机密。</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or remove it and create the secrets again.</source>
        <translation>%1 已损坏。请将其还原，或将其移除后重新创建机密。</translation>
    </message>
    <message>
        <source>A secret&apos;s name may hold only letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation>机密名称只能包含字母、数字、“.”、“-”和“_”。</translation>
    </message>
    <message>
        <source>A secret&apos;s value must be text, of at least one character and at most 1 MB.</source>
        <translation>机密的值必须是文本，至少一个字符，且不超过 1 MB。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be read. %2</source>
        <translation>无法读取机密“%1”。%2</translation>
    </message>
    <message>
        <source>The deployment that made it is gone.</source>
        <translation>创建它的部署已不存在。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; does not exist. Create it with &apos;cyano secrets create %1&apos;, or set the environment variable %2.</source>
        <translation>机密“%1”不存在。请用“cyano secrets create %1”创建，或设置环境变量 %2。</translation>
    </message>
    <message>
        <source>The store %1 cannot be written (%2). The disk is probably full: make room, and try again. What was already stored is safe.</source>
        <translation>无法写入状态库 %1（%2）。磁盘可能已满：请腾出空间后重试。已存储的内容不受影响。</translation>
    </message>
    <message>
        <source>The store %1 is damaged (%2), and was left as it is. Restore it from a backup, or set CYANO_HOME to another folder.</source>
        <translation>状态库 %1 已损坏（%2），已保持原样。请从备份还原，或将 CYANO_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>The store %1 cannot be used: %2.</source>
        <translation>状态库 %1 无法使用：%2。</translation>
    </message>
    <message>
        <source>The deployment&apos;s folder %1 cannot be locked: %2.</source>
        <translation>无法锁定部署的文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>The store %1 was written by a newer Cyanotype, and was left as it is. Upgrade, or set CYANO_HOME to another folder.</source>
        <translation>状态库 %1 由较新版本的 Cyanotype 写入，已保持原样。请升级，或将 CYANO_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>The store %1 is damaged: its records of the deployments are gone. Restore it from a backup, or set CYANO_HOME to another folder.</source>
        <translation>状态库 %1 已损坏：其中的部署记录已丢失。请从备份还原，或将 CYANO_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is busy with the %2 workflow. Wait for it, or stop it with &apos;cyano executions cancel %3&apos;.</source>
        <translation>部署“%1”正在运行 %2 工作流。请等待其结束，或用“cyano executions cancel %3”停止。</translation>
    </message>
    <message>
        <source>The runner&apos;s socket cannot be opened: %1.</source>
        <translation>无法打开运行器的套接字：%1。</translation>
    </message>
    <message>
        <source>The execution %1 has already succeeded.</source>
        <translation>执行 %1 已经成功。</translation>
    </message>
    <message>
        <source>A later execution has changed the deployment, so this one cannot be resumed. Start the %1 workflow again; it goes on from the present states.</source>
        <translation>之后的执行已更改了部署，因此无法恢复此执行。请重新启动 %1 工作流，它将从当前状态继续。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; still has live instances. Uninstall it first, or delete it by force and leave behind whatever they hold.</source>
        <translation>部署“%1”仍有活动实例。请先卸载，或强制删除并遗留这些实例占用的资源。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files or %3 MB, so the deployment keeps only the files that the blueprint and its scripts name.</source>
        <translation>%1 超过 %2 个文件或 %3 MB，因此部署只保留蓝图及其脚本引用的文件。</translation>
    </message>
    <message>
        <source>Give the blueprint a folder of its own to have all of it kept.</source>
        <translation>如需全部保留，请将蓝图放在单独的文件夹中。</translation>
    </message>
    <message>
        <source>%1 holds a secret&apos;s value, so the deployment keeps no copy of it.</source>
        <translation>%1 含有机密的值，因此部署不保留其副本。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a deployment&apos;s id. Use letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation>“%1”不能用作部署 ID。请使用字母、数字、“.”、“-”和“_”。</translation>
    </message>
    <message>
        <source>The execution %1 is not paused.</source>
        <translation>执行 %1 未暂停。</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>A rehearsal uses no secrets.</source>
        <translation>演练不使用机密。</translation>
    </message>
    <message>
        <source>A rehearsal needs a temporary folder: %1.</source>
        <translation>演练需要临时文件夹：%1。</translation>
    </message>
    <message>
        <source>The runner %1 cannot be started: %2.</source>
        <translation>无法启动运行器 %1：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value. %2</source>
        <translation>“%1”没有值。%2</translation>
    </message>
    <message>
        <source>Its %1 is not a heredoc with a script or a cloud-config that can be added to. Put %2 and then %3 where its commands are.</source>
        <translation>其 %1 不是含有可追加内容的脚本或 cloud-config 的 heredoc。请在其命令所在处依次放入 %2 和 %3。</translation>
    </message>
    <message>
        <source>Its closing brace must first be put on a line of its own.</source>
        <translation>必须先将其右花括号单独放在一行。</translation>
    </message>
    <message>
        <source>No agent</source>
        <translation>无代理</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>已漂移</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>已销毁</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>已就位</translation>
    </message>
    <message>
        <source>Waits for its agent</source>
        <translation>等待其代理</translation>
    </message>
    <message>
        <source>To create</source>
        <translation>待创建</translation>
    </message>
    <message>
        <source>Creating</source>
        <translation>正在创建</translation>
    </message>
    <message>
        <source>To destroy</source>
        <translation>待销毁</translation>
    </message>
    <message>
        <source>Destroying</source>
        <translation>正在销毁</translation>
    </message>
    <message>
        <source>To replace</source>
        <translation>待替换</translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>正在替换</translation>
    </message>
    <message>
        <source>To change</source>
        <translation>待更改</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>正在更改</translation>
    </message>
    <message>
        <source>forces replacement</source>
        <translation>导致替换</translation>
    </message>
    <message>
        <source>%1 will be created</source>
        <translation>将创建 %1</translation>
    </message>
    <message>
        <source>%1 will be replaced</source>
        <translation>将替换 %1</translation>
    </message>
    <message>
        <source>%1 will be destroyed</source>
        <translation>将销毁 %1</translation>
    </message>
    <message>
        <source>%1 will be forgotten, but not destroyed</source>
        <translation>将不再管理 %1，但不会销毁它</translation>
    </message>
    <message>
        <source>%1 will be imported</source>
        <translation>将导入 %1</translation>
    </message>
    <message>
        <source>%1 is the new address of a resource</source>
        <translation>%1 是某个资源的新地址</translation>
    </message>
    <message>
        <source>%1 will be changed in place</source>
        <translation>将就地更改 %1</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>没有更改。</translation>
    </message>
    <message>
        <source>Plan: %1 to create, %2 to change, %3 to replace, %4 to destroy.</source>
        <translation>计划：创建 %1 个，更改 %2 个，替换 %3 个，销毁 %4 个。</translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation>输出：</translation>
    </message>
    <message>
        <source>The placeholder %1 is not known.</source>
        <translation>未知的占位符 %1。</translation>
    </message>
    <message>
        <source>Only %1 and %2 are replaced. Give other values as Terraform variables.</source>
        <translation>只有 %1 和 %2 会被替换。其他值请通过 Terraform 变量提供。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>Its entry &apos;%1&apos; leads outside the archive.</source>
        <translation>其条目“%1”指向压缩包之外。</translation>
    </message>
    <message>
        <source>Its entry &apos;%1&apos; cannot be written.</source>
        <translation>无法写入其条目“%1”。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 entries.</source>
        <translation>其条目数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation>它解压后超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The folder %1 is not empty.</source>
        <translation>文件夹 %1 不为空。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>The archive %1 cannot be unpacked. %2</source>
        <translation>无法解压压缩包 %1。%2</translation>
    </message>
    <message>
        <source>Its name must end in .zip, .tar.gz or .tgz.</source>
        <translation>其名称必须以 .zip、.tar.gz 或 .tgz 结尾。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; leads outside %2.</source>
        <translation>链接“%1”指向 %2 之外。</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; leads to a folder that holds it.</source>
        <translation>链接“%1”指向包含它自身的文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 holds more than the limit of %2 files or %3 MB.</source>
        <translation>文件夹 %1 超过 %2 个文件或 %3 MB 的上限。</translation>
    </message>
    <message>
        <source>The archive %1 cannot be written. %2</source>
        <translation>无法写入压缩包 %1。%2</translation>
    </message>
    <message>
        <source>OpenSSL could not make a key.</source>
        <translation>OpenSSL 未能生成密钥。</translation>
    </message>
    <message>
        <source>An RSA key has from 1024 to 16384 bits, not %1.</source>
        <translation>RSA 密钥的长度应为 1024 至 16384 位，不能是 %1。</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>该密钥</translation>
    </message>
    <message>
        <source>The key file %1 cannot be read: %2.</source>
        <translation>无法读取密钥文件 %1：%2。</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>%1 is a public key, but the private one is needed.</source>
        <translation>%1 是公钥，但需要的是私钥。</translation>
    </message>
    <message>
        <source>%1 is not a private key in OpenSSH&apos;s or the PEM format.</source>
        <translation>%1 不是 OpenSSH 或 PEM 格式的私钥。</translation>
    </message>
    <message>
        <source>%1 has lost its line breaks. In YAML, write it after `|`.</source>
        <translation>%1 丢失了换行符。在 YAML 中，请将其写在 `|` 之后。</translation>
    </message>
    <message>
        <source>Only an RSA key with no passphrase can decrypt a server&apos;s password.</source>
        <translation>只有不带口令的 RSA 密钥才能解密服务器的密码。</translation>
    </message>
    <message>
        <source>The server&apos;s password was not encrypted for this key.</source>
        <translation>服务器的密码不是用此密钥加密的。</translation>
    </message>
    <message>
        <source>No certificate can be made for &apos;%1&apos;.</source>
        <translation>无法为“%1”生成证书。</translation>
    </message>
    <message>
        <source>The host %1 is unknown.</source>
        <translation>未知的主机 %1。</translation>
    </message>
    <message>
        <source>No secure connection to %1 was made: %2.</source>
        <translation>未能与 %1 建立安全连接：%2。</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 未在 %2 秒内响应。</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 在响应之前关闭了连接。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>It is not an http or https address.</source>
        <translation>它不是 http 或 https 地址。</translation>
    </message>
    <message>
        <source>The reply of %1 is too large.</source>
        <translation>%1 的响应过大。</translation>
    </message>
    <message>
        <source>Scripts of an interrupted run are still running, and cannot be ended. They have %1 in their environment.</source>
        <translation>某次已中断运行的脚本仍在运行，且无法终止。它们的环境变量中含有 %1。</translation>
    </message>
    <message>
        <source>Cannot log in to &apos;%1&apos;. %2</source>
        <translation>无法登录“%1”。%2</translation>
    </message>
    <message>
        <source>Both a host and a user are needed.</source>
        <translation>必须同时提供主机和用户。</translation>
    </message>
    <message>
        <source>%1 is not a port.</source>
        <translation>%1 不是有效的端口。</translation>
    </message>
    <message>
        <source>no host has that name.</source>
        <translation>没有该名称的主机。</translation>
    </message>
    <message>
        <source>connection refused. Nothing listens on that port, or not yet.</source>
        <translation>连接被拒绝。该端口上没有服务在监听，或尚未开始监听。</translation>
    </message>
    <message>
        <source>timed out. Check the address, and that security groups and firewalls admit that port.</source>
        <translation>超时。请检查地址，并确认安全组和防火墙放行了该端口。</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>无法连接到 %1：%2</translation>
    </message>
    <message>
        <source>Cannot start %1 with %2: %3</source>
        <translation>无法与 %2 建立 %1 会话：%3</translation>
    </message>
    <message>
        <source>Cannot log in to %1 as &apos;%2&apos;: %3</source>
        <translation>无法以“%2”身份登录 %1：%3</translation>
    </message>
    <message>
        <source>%1 to %2 failed: %3</source>
        <translation>与 %2 的 %1 通信失败：%3</translation>
    </message>
    <message>
        <source>The jump host for %1 failed. %2</source>
        <translation>%1 的跳板机出错。%2</translation>
    </message>
    <message>
        <source>the jump host cannot reach it, or may not. %1</source>
        <translation>跳板机无法或无权访问它。%1</translation>
    </message>
    <message>
        <source>host key changed, from %1 to %2. Either the host was replaced, or another is posing as it.</source>
        <translation>主机密钥已从 %1 变为 %2。可能是主机已被更换，也可能是其他主机在冒充它。</translation>
    </message>
    <message>
        <source>The host allows only these methods: %1.</source>
        <translation>主机只允许以下方式：%1。</translation>
    </message>
    <message>
        <source>Either it is not this user&apos;s, or this is the wrong user.</source>
        <translation>它不属于此用户，或者用户有误。</translation>
    </message>
    <message>
        <source>password rejected. %1</source>
        <translation>密码被拒绝。%1</translation>
    </message>
    <message>
        <source>key and password rejected. %1</source>
        <translation>密钥和密码均被拒绝。%1</translation>
    </message>
    <message>
        <source>Either the host has not been given it, or this is the wrong user.</source>
        <translation>主机上未配置该密钥，或者用户有误。</translation>
    </message>
    <message>
        <source>key rejected. %1</source>
        <translation>密钥被拒绝。%1</translation>
    </message>
    <message>
        <source>the password has expired.</source>
        <translation>密码已过期。</translation>
    </message>
    <message>
        <source>the key needs a passphrase, or is damaged.</source>
        <translation>密钥需要口令，或已损坏。</translation>
    </message>
    <message>
        <source>the key&apos;s passphrase is wrong, or the key is damaged.</source>
        <translation>密钥的口令有误，或密钥已损坏。</translation>
    </message>
    <message>
        <source>The host closed it.</source>
        <translation>主机关闭了连接。</translation>
    </message>
    <message>
        <source>timed out. The port is open, but no SSH server answers in time.</source>
        <translation>超时。端口已开放，但没有 SSH 服务器及时响应。</translation>
    </message>
    <message>
        <source>wrong user. The host wants &apos;%1&apos;.</source>
        <translation>用户有误。主机要求使用“%1”。</translation>
    </message>
    <message>
        <source>The host has stopped answering.</source>
        <translation>主机已停止响应。</translation>
    </message>
    <message>
        <source>connection lost. %1</source>
        <translation>连接已断开。%1</translation>
    </message>
    <message>
        <source>its answer is not WinRM&apos;s.</source>
        <translation>其响应不是 WinRM 响应。</translation>
    </message>
    <message>
        <source>connection lost. The host has closed the shell.</source>
        <translation>连接已断开。主机已关闭 shell。</translation>
    </message>
    <message>
        <source>a command line may have at most %1 characters.</source>
        <translation>命令行最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>WinRM needs a password.</source>
        <translation>WinRM 需要密码。</translation>
    </message>
    <message>
        <source>the host opened no shell.</source>
        <translation>主机未打开 shell。</translation>
    </message>
    <message>
        <source>host key changed: its certificate was %1 and is %2. Either the host was replaced, or another is posing as it.</source>
        <translation>主机密钥已更改：其证书原为 %1，现为 %2。可能是主机已被更换，也可能是其他主机在冒充它。</translation>
    </message>
    <message>
        <source>what answers there does not speak HTTP.</source>
        <translation>该处的服务使用的不是 HTTP 协议。</translation>
    </message>
    <message>
        <source>its answer is too large.</source>
        <translation>其响应过大。</translation>
    </message>
    <message>
        <source>connection lost. %1.</source>
        <translation>连接已断开。%1。</translation>
    </message>
    <message>
        <source>connection lost. The host has stopped answering.</source>
        <translation>连接已断开。主机已停止响应。</translation>
    </message>
    <message>
        <source>timed out. The port is open, but WinRM does not answer in time.</source>
        <translation>超时。端口已开放，但 WinRM 未及时响应。</translation>
    </message>
    <message>
        <source>there is no WinRM at %1.</source>
        <translation>%1 处没有 WinRM。</translation>
    </message>
    <message>
        <source>it answers with HTTP status %1.</source>
        <translation>它返回了 HTTP 状态码 %1。</translation>
    </message>
    <message>
        <source>the host allows only these methods: %1.</source>
        <translation>主机只允许以下方式：%1。</translation>
    </message>
    <message>
        <source>password rejected. Either it is not this user&apos;s, or this is the wrong user.</source>
        <translation>密码被拒绝。它不属于此用户，或者用户有误。</translation>
    </message>
    <message>
        <source>Over HTTP, Windows also refuses Basic unless AllowUnencrypted is set.</source>
        <translation>使用 HTTP 时，除非设置了 AllowUnencrypted，否则 Windows 也会拒绝 Basic 认证。</translation>
    </message>
    <message>
        <source>NTLM needs the package gss-ntlmssp on this machine.</source>
        <translation>NTLM 需要本机安装 gss-ntlmssp 软件包。</translation>
    </message>
    <message>
        <source>NTLM failed: %1.</source>
        <translation>NTLM 失败：%1。</translation>
    </message>
    <message>
        <source>Its answer is not encrypted as it should be.</source>
        <translation>其响应未按要求加密。</translation>
    </message>
    <message>
        <source>This deployment has no node instance &apos;%1&apos;.</source>
        <translation>此部署没有节点实例“%1”。</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; must be a mapping, such as {key: value}.</source>
        <translation>参数“%1”必须是映射，如 {key: value}。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 matches nothing in this deployment.</source>
        <translation>%2 中的“%1”在此部署中没有匹配项。</translation>
    </message>
    <message>
        <source>Instances can be included or excluded only when scaling in.</source>
        <translation>只有缩容时才能包含或排除实例。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an instance of &apos;%2&apos;.</source>
        <translation>“%1”不是“%2”的实例。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both included and excluded.</source>
        <translation>“%1”同时被包含和排除。</translation>
    </message>
    <message>
        <source>Too many instances are excluded: &apos;%1&apos; would have to go as well.</source>
        <translation>排除的实例过多：“%1”也必须被移除。</translation>
    </message>
    <message>
        <source>This deployment has no node or scaling group &apos;%1&apos;.</source>
        <translation>此部署没有节点或伸缩组“%1”。</translation>
    </message>
    <message>
        <source>The parameter &apos;delta&apos; must be a whole number.</source>
        <translation>参数“delta”必须是整数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be scaled by %2, because its count is %3.</source>
        <translation>“%1”的实例数为 %3，无法按 %2 伸缩。</translation>
    </message>
    <message>
        <source>An earlier scale-out of &apos;%1&apos; did not finish. Run the install workflow to finish it, or set abort_started to true to remove its instances first.</source>
        <translation>“%1”之前的扩容未完成。请运行 install 工作流将其完成，或将 abort_started 设为 true 以先移除其实例。</translation>
    </message>
    <message>
        <source>A count of %1 is outside the limits that &apos;%2&apos; declares.</source>
        <translation>实例数 %1 超出了“%2”声明的范围。</translation>
    </message>
    <message>
        <source>Scaling out failed, so the new instances are removed.</source>
        <translation>扩容失败，将移除新实例。</translation>
    </message>
    <message>
        <source>Scaling out failed, and was rolled back.</source>
        <translation>扩容失败，已回滚。</translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; already has the input &apos;%3&apos;. To replace it, set allow_kwargs_override to true.</source>
        <translation>“%2”的操作 %1 已有输入“%3”。如需替换，请将 allow_kwargs_override 设为 true。</translation>
    </message>
    <message>
        <source>The file is not valid YAML. Correct that first.</source>
        <translation>文件不是有效的 YAML。请先更正。</translation>
    </message>
    <message>
        <source>The change would break the YAML. %1</source>
        <translation>此更改会破坏 YAML。%1</translation>
    </message>
    <message>
        <source>There is nothing at &apos;%1&apos;.</source>
        <translation>“%1”处没有内容。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a mapping nor a list.</source>
        <translation>“%1”既不是映射也不是列表。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a mapping.</source>
        <translation>“%1”不是映射。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a list.</source>
        <translation>“%1”不是列表。</translation>
    </message>
    <message>
        <source>The whole document cannot be removed.</source>
        <translation>不能移除整个文档。</translation>
    </message>
    <message>
        <source>Moving it would change a text of several lines. Move it in the source instead.</source>
        <translation>移动它会改变一段多行文本。请改在源码中移动。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already there.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>A second YAML document starts here.</source>
        <translation>第二个 YAML 文档从此处开始。</translation>
    </message>
    <message>
        <source>No anchor &amp;%1 is defined above this line.</source>
        <translation>此行之前没有定义锚点 &amp;%1。</translation>
    </message>
    <message>
        <source>An anchor must come before its aliases, in the same file.</source>
        <translation>锚点必须与其别名位于同一文件，且在别名之前。</translation>
    </message>
    <message>
        <source>The alias *%1 is inside the value that it stands for.</source>
        <translation>别名 *%1 位于它所代表的值内部。</translation>
    </message>
    <message>
        <source>The anchor &amp;%1 is already defined on line %2.</source>
        <translation>锚点 &amp;%1 已在第 %2 行定义。</translation>
    </message>
    <message>
        <source>Give one of them another name.</source>
        <translation>请为其中一个换个名称。</translation>
    </message>
    <message>
        <source>Values are nested more deeply than the limit of %1.</source>
        <translation>值的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file is past the limit of %L1 values or %L2 characters.</source>
        <translation>展开别名后，文件超过了 %L1 个值或 %L2 个字符的上限。</translation>
    </message>
    <message>
        <source>A tab is not allowed here.</source>
        <translation>此处不允许使用制表符。</translation>
    </message>
    <message>
        <source>YAML indents and separates with spaces only.</source>
        <translation>YAML 只能用空格缩进和分隔。</translation>
    </message>
    <message>
        <source>Replace the tab with a space</source>
        <translation>将制表符替换为空格</translation>
    </message>
    <message>
        <source>Indent the file with spaces</source>
        <translation>用空格缩进整个文件</translation>
    </message>
    <message>
        <source>This line is a Markdown code fence, not YAML.</source>
        <translation>此行是 Markdown 代码围栏，不是 YAML。</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>This is a no-break space (U+00A0), which YAML does not take for a space.</source>
        <translation>这是不换行空格（U+00A0），YAML 不会将其视为空格。</translation>
    </message>
    <message>
        <source>Replace it with a space</source>
        <translation>替换为空格</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a colon and a space after it.</source>
        <translation>“%1”后面需要英文冒号和空格。</translation>
    </message>
    <message>
        <source>The indentation of &apos;%1&apos; matches no level above it.</source>
        <translation>“%1”的缩进与上方任何层级都不匹配。</translation>
    </message>
    <message>
        <source>Line it up with &apos;%1&apos; on line %2, or with what is under that.</source>
        <translation>请使其与第 %2 行的“%1”对齐，或与其下级内容对齐。</translation>
    </message>
    <message>
        <source>Align with &apos;%1&apos;</source>
        <translation>与“%1”对齐</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is indented under a line that already has a value.</source>
        <translation>“%1”缩进在已有值的行之下。</translation>
    </message>
    <message>
        <source>Indent it less, or take the value off that line.</source>
        <translation>请减少其缩进，或去掉那一行的值。</translation>
    </message>
    <message>
        <source>A colon followed by a space starts a mapping, which cannot begin here.</source>
        <translation>冒号后跟空格表示映射的开始，但此处不能开始映射。</translation>
    </message>
    <message>
        <source>If the colon is part of the text, put the whole value in quotes.</source>
        <translation>如果冒号是文本的一部分，请给整个值加上引号。</translation>
    </message>
    <message>
        <source>Quote the value</source>
        <translation>给值加引号</translation>
    </message>
    <message>
        <source>An invisible control character is not allowed here.</source>
        <translation>此处不允许使用不可见的控制字符。</translation>
    </message>
    <message>
        <source>Delete it, or write it as an escape between double quotes.</source>
        <translation>请将其删除，或在双引号内写成转义序列。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>Double the backslash, or use single quotes.</source>
        <translation>请使用两个反斜杠，或改用单引号。</translation>
    </message>
    <message>
        <source>This bracket is not closed, or a comma is missing inside it.</source>
        <translation>此括号未闭合，或其中缺少逗号。</translation>
    </message>
    <message>
        <source>Reading stopped at line %1, column %2.</source>
        <translation>读取在第 %1 行第 %2 列停止。</translation>
    </message>
    <message>
        <source>A value cannot start with &apos;%1&apos;.</source>
        <translation>值不能以“%1”开头。</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>请给值加上引号。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Inside brackets, text with a &apos;?&apos; must be in quotes.</source>
        <translation>在括号内，含有“?”的文本必须加引号。</translation>
    </message>
    <message>
        <source>A list or a mapping cannot be a key.</source>
        <translation>列表或映射不能用作键。</translation>
    </message>
    <message>
        <source>If this is text such as {{ name }}, put it in quotes.</source>
        <translation>如果这是 {{ name }} 之类的文本，请加上引号。</translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; takes a mapping or a list of mappings.</source>
        <translation>“&lt;&lt;”需要映射或由映射组成的列表。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined twice.</source>
        <translation>“%1”被定义了两次。</translation>
    </message>
    <message>
        <source>The definition on line %1 is discarded.</source>
        <translation>第 %1 行的定义会被丢弃。</translation>
    </message>
    <message>
        <source>Rename this one to &apos;%1&apos;</source>
        <translation>将此项重命名为“%1”</translation>
    </message>
    <message>
        <source>Remove the one on line %1</source>
        <translation>移除第 %1 行的定义</translation>
    </message>
    <message>
        <source>This &apos;&lt;&lt;&apos; and an earlier one both give &apos;%1&apos;, and this one&apos;s value, from line %2, wins.</source>
        <translation>此“&lt;&lt;”和之前的一个都提供了“%1”，以此处来自第 %2 行的值为准。</translation>
    </message>
    <message>
        <source>In a single &apos;&lt;&lt;&apos; with a list, the first wins instead.</source>
        <translation>而在带列表的单个“&lt;&lt;”中，以第一个为准。</translation>
    </message>
    <message>
        <source>Use one &apos;&lt;&lt;&apos; with a list, keeping the meaning</source>
        <translation>改用带列表的单个“&lt;&lt;”，保持含义不变</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; means nothing in a blueprint.</source>
        <translation>标签“%1”在蓝图中没有意义。</translation>
    </message>
    <message>
        <source>If the &apos;!&apos; is part of the text, put the value in quotes.</source>
        <translation>如果“!”是文本的一部分，请给值加上引号。</translation>
    </message>
    <message>
        <source>This value cannot be read as !!%1.</source>
        <translation>此值无法解析为 !!%1。</translation>
    </message>
    <message>
        <source>best fit</source>
        <translation>最佳匹配</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2 中</translation>
    </message>
    <message>
        <source>%1, not imported</source>
        <translation>%1，未导入</translation>
    </message>
    <message>
        <source>reads %1 too early</source>
        <translation>过早读取 %1</translation>
    </message>
    <message>
        <source>A blueprint&apos;s topology, drawn by Cyanotype</source>
        <translation>由 Cyanotype 绘制的蓝图拓扑</translation>
    </message>
    <message>
        <source>Cannot export to %1: the name must end in .svg, .png or .pdf.</source>
        <translation>无法导出到 %1：名称必须以 .svg、.png 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Cannot export to %1: the picture is too large.</source>
        <translation>无法导出到 %1：图片过大。</translation>
    </message>
    <message>
        <source>Cannot export to %1: %2.</source>
        <translation>无法导出到 %1：%2。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Scaling group %1</source>
        <translation>伸缩组 %1</translation>
    </message>
    <message>
        <source>This blueprint</source>
        <translation>此蓝图</translation>
    </message>
    <message>
        <source>Base types</source>
        <translation>基础类型</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Older names</source>
        <translation>旧名称</translation>
    </message>
    <message>
        <source>indirectly</source>
        <translation>间接</translation>
    </message>
    <message>
        <source>Given at %1</source>
        <translation>在 %1 指定</translation>
    </message>
    <message>
        <source>Inherited from %1, %2</source>
        <translation>继承自 %1，%2</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>This run has nothing to do for it.</source>
        <translation>本次运行没有针对它的操作。</translation>
    </message>
    <message>
        <source>Runs its heal operation</source>
        <translation>运行其 heal 操作</translation>
    </message>
    <message>
        <source>Is reinstalled, unless it is healthy</source>
        <translation>若不健康则重新安装</translation>
    </message>
    <message>
        <source>Is unlinked and established again</source>
        <translation>解除后重新建立</translation>
    </message>
    <message>
        <source>It needs</source>
        <translation>它依赖于</translation>
    </message>
    <message>
        <source>Nothing, so it starts at once.</source>
        <translation>无，因此会立即开始。</translation>
    </message>
    <message>
        <source>Its failure blocks</source>
        <translation>它失败时会阻塞</translation>
    </message>
    <message>
        <source>Nothing else.</source>
        <translation>无其他节点。</translation>
    </message>
    <message>
        <source>on the source</source>
        <translation>在源节点上</translation>
    </message>
    <message>
        <source>on the target</source>
        <translation>在目标节点上</translation>
    </message>
    <message>
        <source>Operations, in order</source>
        <translation>操作（按顺序）</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Type, and what it derives from</source>
        <translation>类型及其派生来源</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>深入查看</translation>
    </message>
    <message>
        <source>Select a node for its state and runtime properties, or an edge for its operations. Right-click either to run something on it or to set a breakpoint.</source>
        <translation>选择节点可查看其状态和运行时属性，选择连线可查看其操作。右键单击节点或连线，可对其运行操作或设置断点。</translation>
    </message>
    <message>
        <source>Show YAML</source>
        <translation>显示 YAML</translation>
    </message>
    <message>
        <source>Add depends_on</source>
        <translation>添加 depends_on</translation>
    </message>
    <message>
        <source>Skip It</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Paused before %1</source>
        <translation>已在 %1 之前暂停</translation>
    </message>
    <message>
        <source>Its inputs are evaluated again when it runs, so it will see any runtime property that you change.</source>
        <translation>其输入会在运行时重新求值，因此您对运行时属性所做的更改都会生效。</translation>
    </message>
    <message>
        <source>Run It and Pause</source>
        <translation>运行后暂停</translation>
    </message>
    <message>
        <source>%1 failed; the run is paused</source>
        <translation>%1 失败；运行已暂停</translation>
    </message>
    <message>
        <source>Retry It</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>after its %1</source>
        <translation>在其 %1 之后</translation>
    </message>
    <message>
        <source>Why is this blocked?</source>
        <translation>为何受阻？</translation>
    </message>
    <message>
        <source>Why is this waiting?</source>
        <translation>为何等待？</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>%1 正在运行</translation>
    </message>
    <message>
        <source>It began at %1.</source>
        <translation>开始于 %1。</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>不健康</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 为 %2，而不是 %3</translation>
    </message>
    <message>
        <source>Drifted from the blueprint</source>
        <translation>已相对蓝图漂移</translation>
    </message>
    <message>
        <source>Why is %1 null?</source>
        <translation>%1 为何是 null？</translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation>%1 来自何处？</translation>
    </message>
    <message>
        <source>It may read %1 too early</source>
        <translation>它可能过早读取 %1</translation>
    </message>
    <message>
        <source>YAML files and archives (*.yaml *.yml *.zip *.wgn *.tar *.tar.gz *.tgz *.tar.bz2 *.tar.xz);;All files (*)</source>
        <translation>YAML 文件和压缩包 (*.yaml *.yml *.zip *.wgn *.tar *.tar.gz *.tgz *.tar.bz2 *.tar.xz);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Blueprints import these as plugin:NAME, and their types appear in the palette.</source>
        <translation>蓝图以 plugin:NAME 形式导入这些插件，其类型会显示在组件面板中。</translation>
    </message>
    <message>
        <source>No plugins yet.</source>
        <translation>尚无插件。</translation>
    </message>
    <message>
        <source>&amp;Plugin</source>
        <translation>插件(&amp;P)</translation>
    </message>
    <message>
        <source>Add Plugin</source>
        <translation>添加插件</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Copies, scripts and all, that other blueprints import as NAMESPACE--blueprint:NAME.</source>
        <translation>连同脚本在内的完整副本，供其他蓝图以 NAMESPACE--blueprint:NAME 形式导入。</translation>
    </message>
    <message>
        <source>No blueprints yet. Add one below, or drop it here.</source>
        <translation>尚无蓝图。请在下方添加，或拖放到此处。</translation>
    </message>
    <message>
        <source>Blue&amp;print</source>
        <translation>蓝图(&amp;P)</translation>
    </message>
    <message>
        <source>Path or URL of a blueprint&apos;s main file or archive</source>
        <translation>蓝图主文件或压缩包的路径或 URL</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Optional: its folder&apos;s or archive&apos;s name otherwise</source>
        <translation>可选：默认为其文件夹或压缩包的名称</translation>
    </message>
    <message>
        <source>&amp;Main file</source>
        <translation>主文件(&amp;M)</translation>
    </message>
    <message>
        <source>Optional: which file of an archive, if not blueprint.yaml</source>
        <translation>可选：压缩包的主文件不是 blueprint.yaml 时填写</translation>
    </message>
    <message>
        <source>Add Blueprint</source>
        <translation>添加蓝图</translation>
    </message>
    <message>
        <source>Mapped Addresses</source>
        <translation>地址映射</translation>
    </message>
    <message>
        <source>When an import&apos;s address no longer answers, a file on this machine can stand in for it in every blueprint.</source>
        <translation>当导入项的地址失效时，可用本机上的文件在所有蓝图中替代它。</translation>
    </message>
    <message>
        <source>No address is mapped.</source>
        <translation>没有已映射的地址。</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>Exactly as it is imported</source>
        <translation>须与导入时所写的完全一致</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Path of the YAML file to read instead</source>
        <translation>要改为读取的 YAML 文件的路径</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml);;All files (*)</source>
        <translation>YAML 文件 (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Map Address</source>
        <translation>映射地址</translation>
    </message>
    <message>
        <source>Imports of that address now read your file.</source>
        <translation>现在导入该地址时将读取您的文件。</translation>
    </message>
    <message>
        <source>The log no longer exists.</source>
        <translation>日志已不存在。</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Failed in %1</source>
        <translation>在 %1 中失败</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>正在运行 %1</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>无实例</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>cancelling</source>
        <translation>正在取消</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>第 %1/%2 次尝试</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Failed, and paused</source>
        <translation>失败，已暂停</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Failed, and ignored</source>
        <translation>失败，已忽略</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>installed %1</source>
        <translation>%1已安装</translation>
    </message>
    <message>
        <source>uninstalled %1</source>
        <translation>%1已卸载</translation>
    </message>
    <message>
        <source>%1 finished %2</source>
        <translation>%1 已完成（%2）</translation>
    </message>
    <message>
        <source>Not created</source>
        <translation>未创建</translation>
    </message>
    <message>
        <source>Initializing</source>
        <translation>正在初始化</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>已创建</translation>
    </message>
    <message>
        <source>Configuring</source>
        <translation>正在配置</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>已配置</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Next try in %1 s · %2</source>
        <translation>%1 秒后重试 · %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分钟前</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>%1 小时前</translation>
    </message>
    <message>
        <source>Every Operation</source>
        <translation>每个操作</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Only the base types are imported</source>
        <translation>仅导入基础类型</translation>
    </message>
    <message>
        <source>Application on this machine</source>
        <translation>本机上的应用</translation>
    </message>
    <message>
        <source>A host and an application, with scripts to fill in</source>
        <translation>一台主机和一个应用，附带待填写的脚本</translation>
    </message>
    <message>
        <source>OpenStack server</source>
        <translation>OpenStack 服务器</translation>
    </message>
    <message>
        <source>A server on its own network, with a floating IP</source>
        <translation>位于独立网络、带有浮动 IP 的服务器</translation>
    </message>
    <message>
        <source>%1 exists already, and is not empty.</source>
        <translation>%1 已存在且不为空。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a blueprint file: it holds %2.</source>
        <translation>“%1”不是蓝图文件，其内容为：%2。</translation>
    </message>
    <message>
        <source>This file is imported at %1.</source>
        <translation>此文件在 %1 处导入。</translation>
    </message>
    <message>
        <source>If you have a copy, map the address to it with &apos;cyano imports map&apos;.</source>
        <translation>如果您有副本，可用“cyano imports map”将该地址映射到副本。</translation>
    </message>
    <message>
        <source>%1 %2 The copy fetched on %3 is used instead.</source>
        <translation>%1 %2 已改用 %3 获取的副本。</translation>
    </message>
    <message>
        <source>The import %1 cannot be fetched while offline.</source>
        <translation>离线时无法获取导入项 %1。</translation>
    </message>
    <message>
        <source>It has not been fetched before.</source>
        <translation>此前从未获取过它。</translation>
    </message>
    <message>
        <source>The import %1 could not be fetched.</source>
        <translation>无法获取导入项 %1。</translation>
    </message>
    <message>
        <source>The import %1 is a web page, not YAML.</source>
        <translation>导入项 %1 是网页，不是 YAML。</translation>
    </message>
    <message>
        <source>The file may have moved, or the server may want a login.</source>
        <translation>文件可能已被移动，或服务器要求登录。</translation>
    </message>
    <message>
        <source>The import %1 cannot be read.</source>
        <translation>无法读取导入项 %1。</translation>
    </message>
    <message>
        <source>The import %1 could not be kept for offline use. %2</source>
        <translation>无法保留导入项 %1 以供离线使用。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on no compute node, so it has no agent.</source>
        <translation>“%1”不在任何计算节点上，因此没有代理。</translation>
    </message>
    <message>
        <source>%1 works only in a relationship.</source>
        <translation>%1 只能在关系中使用。</translation>
    </message>
    <message>
        <source>Rehearsal: %1 would run now</source>
        <translation>演练：此时将运行 %1</translation>
    </message>
    <message>
        <source>The user made it fail in this rehearsal.</source>
        <translation>用户在本次演练中将其设为失败。</translation>
    </message>
    <message>
        <source>The private key would be kept nowhere. Set use_secret_store, private_key_path or store_private_key_material.</source>
        <translation>私钥将无处保存。请设置 use_secret_store、private_key_path 或 store_private_key_material。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be made. %2</source>
        <translation>无法创建机密“%1”。%2</translation>
    </message>
    <message>
        <source>The socket for ctx cannot be opened: %1.</source>
        <translation>无法打开 ctx 的套接字：%1。</translation>
    </message>
    <message>
        <source>Give the blueprint a folder of its own.</source>
        <translation>请将蓝图放在单独的文件夹中。</translation>
    </message>
    <message numerus="yes">
        <source>%n days ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>Started</source>
        <comment>an operation has begun</comment>
        <translation>已开始</translation>
    </message>
    <message>
        <source>If &apos;%1&apos; generates its key, write key: { get_attribute: [%1, private_key] }.</source>
        <translation>如果“%1”自行生成密钥，请写 key: { get_attribute: [%1, private_key] }。</translation>
    </message>
    <message>
        <source>Move the placeholders to a run command or a script extension for that machine.</source>
        <translation>请将占位符移到该机器的运行命令或脚本扩展中。</translation>
    </message>
    <message>
        <source>%1 would get a placeholder that has not been replaced, so nothing was applied. Put it in the source&apos;s own .tf files, in a variable, or in a template that they name by a plain path.</source>
        <translation>%1 将得到未替换的占位符，因此未应用任何更改。请将其放入源自身的 .tf 文件、变量，或这些文件以普通路径引用的模板中。</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>位于 %1 内</translation>
    </message>
    <message numerus="yes">
        <source>Holds %n nodes</source>
        <translation>
            <numerusform>包含 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instances</source>
        <translation>
            <numerusform>%n 个实例</numerusform>
        </translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>成员：%1</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>尚未运行任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n further steps</source>
        <translation>
            <numerusform>另有 %n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Name a folder, and no manager: a backup is of this machine&apos;s state.</source>
        <translation>请指定文件夹，不要指定管理器：备份针对的是本机的状态。</translation>
    </message>
    <message>
        <source>The last run of &apos;%1&apos; was interrupted, so its scripts may still be writing files that the backup lacks.</source>
        <translation>“%1”的上次运行被中断，其脚本可能仍在写入备份中没有的文件。</translation>
    </message>
    <message>
        <source>The backup is complete. It holds the deployments&apos; keys and passwords in clear, so keep it private. The values of your own secrets are not in it.</source>
        <translation>备份已完成。其中以明文保存了各部署的密钥和密码，请妥善保管。您自己的机密的值不在其中。</translation>
    </message>
    <message>
        <source>The backup is restored to %1. On another machine, give each of &apos;cyano secrets list&apos; its value again with &apos;cyano secrets update&apos;.</source>
        <translation>备份已恢复到 %1。在另一台机器上，请用“cyano secrets update”为“cyano secrets list”中的每一项重新赋值。</translation>
    </message>
    <message>
        <source>Copy all state, with the deployments&apos; own secrets, to a new folder.</source>
        <translation>将全部状态连同各部署自有的机密复制到新文件夹。</translation>
    </message>
    <message>
        <source>Fill an empty state folder from a backup.</source>
        <translation>用备份填充空的状态文件夹。</translation>
    </message>
    <message>
        <source>The deployment is still listed. To remove it: cyano deployments delete %1</source>
        <translation>该部署仍在列表中。要移除它：cyano deployments delete %1</translation>
    </message>
    <message>
        <source>Uninstall a deployment, and remove it.</source>
        <translation>卸载并移除部署。</translation>
    </message>
    <message>
        <source>Delete the log and work folder that are kept of a removed deployment.</source>
        <translation>删除为已移除的部署保留的日志和工作文件夹。</translation>
    </message>
    <message>
        <source>End an execution. On this machine, its running operations finish first.</source>
        <translation>结束执行。在本机上，其正在运行的操作会先完成。</translation>
    </message>
    <message>
        <source>Press Ctrl-C again to kill them.</source>
        <translation>再按一次 Ctrl-C 可强制终止这些操作。</translation>
    </message>
    <message>
        <source>With a manager&apos;s address, the tenant. Default: CLOUDIFY_TENANT.</source>
        <translation>给出管理器地址时所用的租户。默认：CLOUDIFY_TENANT。</translation>
    </message>
    <message>
        <source>The profile %1 has its own tenant, &apos;%2&apos;.</source>
        <translation>连接配置 %1 有自己的租户“%2”。</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>%1 was in use, so commands now act on this machine.</source>
        <translation>%1 之前正在使用，因此命令现在作用于本机。</translation>
    </message>
    <message>
        <source>With --removed, name only a deployment with -d ID.</source>
        <translation>使用 --removed 时，只能用 -d ID 指定部署。</translation>
    </message>
    <message>
        <source>List those that were removed, and what they left behind.</source>
        <translation>列出已移除的部署及其残留。</translation>
    </message>
    <message>
        <source>There is no removed deployment &apos;%1&apos;.</source>
        <translation>没有已移除的部署“%1”。</translation>
    </message>
    <message>
        <source>Something may remain of &apos;%1&apos;:</source>
        <translation>“%1”可能留有残留：</translation>
    </message>
    <message>
        <source>Name one removed deployment, or give --all.</source>
        <translation>请指定一个已移除的部署，或使用 --all。</translation>
    </message>
    <message>
        <source>Something may remain of &apos;%1&apos;, and this is the only record of it. See &apos;cyano deployments list --removed%2&apos;, and add --force once it is dealt with.</source>
        <translation>“%1”可能仍有残留，而这是唯一的记录。请查看“cyano deployments list --removed%2”，处理完毕后再加上 --force。</translation>
    </message>
    <message>
        <source>Workflow parameters: a YAML or JSON file or text, a folder, a wildcard, or k=v.</source>
        <translation>工作流参数：YAML 或 JSON 文件或文本、文件夹、通配符，或 k=v。</translation>
    </message>
    <message>
        <source>Inputs: a YAML or JSON file or text, a folder, a wildcard, or k=v.</source>
        <translation>输入：YAML 或 JSON 文件或文本、文件夹、通配符，或 k=v。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; already exists. Change it with &apos;cyano secrets update %1%2&apos;.</source>
        <translation>机密“%1”已存在。可用“cyano secrets update %1%2”更改。</translation>
    </message>
    <message>
        <source>There is no secret &apos;%1&apos;. Make it with &apos;cyano secrets create %1%2&apos;.</source>
        <translation>机密“%1”不存在。可用“cyano secrets create %1%2”创建。</translation>
    </message>
    <message>
        <source>This works only for a deployment on this machine.</source>
        <translation>此命令仅适用于本机上的部署。</translation>
    </message>
    <message>
        <source>The next resume, reload or heal replaces %1.</source>
        <translation>下次恢复执行、重新加载或修复时将替换 %1。</translation>
    </message>
    <message>
        <source>The module&apos;s node or instance, if there are several.</source>
        <translation>模块的节点或实例（有多个时）。</translation>
    </message>
    <message>
        <source>Run Terraform in a module&apos;s prepared folder. Its arguments follow --.</source>
        <translation>在模块已准备好的文件夹中运行 Terraform。其参数写在 -- 之后。</translation>
    </message>
    <message>
        <source>Release a stale lock on a module&apos;s state.</source>
        <translation>释放模块状态上残留的锁。</translation>
    </message>
    <message>
        <source>Have the next apply replace a resource of a module.</source>
        <translation>在下次应用时替换模块的某个资源。</translation>
    </message>
    <message>
        <source>%1 was not deleted. An unanswered request may have made it, or somebody else.</source>
        <translation>未删除 %1。它可能由未得到响应的请求创建，也可能由他人创建。</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>账户 %1</translation>
    </message>
    <message>
        <source>%1 was made at %2, but this login leads to %3. Log in as before. If the cloud has really moved, give --accept-moved-cloud.</source>
        <translation>%1 创建于 %2，但当前登录指向 %3。请按原来的方式登录。如果云确实已迁移，请加上 --accept-moved-cloud。</translation>
    </message>
    <message>
        <source>There is no record of where %1 was made, and neither it nor anything else made with its login is at %2. Log in as at the install. If this is the right place and all of it has gone, give --accept-moved-cloud.</source>
        <translation>没有 %1 创建位置的记录，且在 %2 找不到它或用同一登录信息创建的其他资源。请按安装时的方式登录。如果位置正确且这些资源都已不存在，请加上 --accept-moved-cloud。</translation>
    </message>
    <message>
        <source>%1 is taken to have moved from %2 to %3.</source>
        <translation>%1 被视为已从 %2 迁移到 %3。</translation>
    </message>
    <message>
        <source>The built-in plugin is used, since the added version %1 does not suit this blueprint.</source>
        <translation>添加的版本 %1 不适合此蓝图，因此使用内置插件。</translation>
    </message>
    <message>
        <source>This is version 1 or 2 of the OpenStack plugin, and Cyanotype runs version 3.</source>
        <translation>这是 OpenStack 插件的第 1 或第 2 版，而 Cyanotype 运行的是第 3 版。</translation>
    </message>
    <message>
        <source>The built-in version 3 has the types of versions 1 and 2 if compat.yaml is imported with it.</source>
        <translation>同时导入 compat.yaml 后，内置的第 3 版即可提供第 1 和第 2 版的类型。</translation>
    </message>
    <message>
        <source>Import the built-in plugin and compat.yaml instead</source>
        <translation>改为导入内置插件和 compat.yaml</translation>
    </message>
    <message>
        <source>This is not valid YAML. The text is not shown, since it may hold a password.</source>
        <translation>这不是有效的 YAML。其中可能含有密码，因此不显示文本。</translation>
    </message>
    <message>
        <source>Check the indentation, the brackets and the space after each colon. Put quotes around a value that holds &apos;: &apos; or starts with a sign such as * or !.</source>
        <translation>请检查缩进、括号以及每个冒号后的空格。含有“: ”或以 *、! 等符号开头的值需要加引号。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取该文件夹。</translation>
    </message>
    <message>
        <source>This file is left out, since it is not a YAML or JSON mapping.</source>
        <translation>此文件不是 YAML 或 JSON 映射，已被略过。</translation>
    </message>
    <message>
        <source>Write each value as name=value.</source>
        <translation>请将每个值写成 名称=值。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这样的文件或文件夹。</translation>
    </message>
    <message>
        <source>Give a file, a folder, a wildcard, a YAML or JSON mapping, or name=value.</source>
        <translation>请提供文件、文件夹、通配符、YAML 或 JSON 映射，或 名称=值。</translation>
    </message>
    <message>
        <source>(command line, value %1)</source>
        <translation>（命令行，第 %1 个值）</translation>
    </message>
    <message>
        <source>To read a secret, write { get_secret: NAME }.</source>
        <translation>要读取机密，请写 { get_secret: NAME }。</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, a value is read as %2, and so loses its spelling.</source>
        <translation>在“%1”中，有一个值被读作%2，因而失去了原有写法。</translation>
    </message>
    <message>
        <source>%1 already has a property called &apos;%2&apos;.</source>
        <translation>%1 已有名为“%2”的属性。</translation>
    </message>
    <message>
        <source>%1 also uses &apos;%2&apos;, so changing it only here would break the blueprint.</source>
        <translation>%1 也使用了“%2”，仅在此处更改会破坏蓝图。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; has fewer than %2 characters, so it cannot be hidden in the log or in runtime properties.</source>
        <translation>机密“%1”少于 %2 个字符，因此无法在日志和运行时属性中隐藏。</translation>
    </message>
    <message>
        <source>(attempt %1 of %2)</source>
        <translation>（第 %1 次尝试，共 %2 次）</translation>
    </message>
    <message>
        <source>Another operation changed a runtime property of %1 after this one had read it, so this one runs again.</source>
        <translation>本操作读取 %1 的运行时属性后，另一个操作更改了它，因此本操作将重新运行。</translation>
    </message>
    <message>
        <source>The deployment keeps no copy of %1, which is unreadable, a broken or circular link, a special file or a tool&apos;s own folder.</source>
        <translation>部署未保留 %1 的副本：它不可读，或是损坏或循环的链接、特殊文件或某个工具自己的文件夹。</translation>
    </message>
    <message>
        <source>The deployment keeps only some of the files in %1.</source>
        <translation>部署只保留了 %1 中的部分文件。</translation>
    </message>
    <message>
        <source>%1 is built in, and is read-only.</source>
        <translation>%1 是内置文件，为只读。</translation>
    </message>
    <message>
        <source>%1 is a read-only copy in the library. Change the original, and add the blueprint &apos;%2&apos; again.</source>
        <translation>%1 是库中的只读副本。请修改原文件，然后重新添加蓝图“%2”。</translation>
    </message>
    <message>
        <source>%1 is a read-only copy in the library. Change the original, and add the plugin &apos;%2&apos; again.</source>
        <translation>%1 是库中的只读副本。请修改原文件，然后重新添加插件“%2”。</translation>
    </message>
    <message>
        <source>%1 is a read-only copy of a download. To change it, map its address to a file of your own.</source>
        <translation>%1 是下载文件的只读副本。要修改它，请将其地址映射到您自己的文件。</translation>
    </message>
    <message>
        <source>%1 is a deployment&apos;s own copy, and is read-only.</source>
        <translation>%1 是部署自己的副本，为只读。</translation>
    </message>
    <message>
        <source>every instance is started</source>
        <translation>所有实例均已启动</translation>
    </message>
    <message>
        <source>no instance is started</source>
        <translation>没有实例已启动</translation>
    </message>
    <message>
        <source>the deployment is partly installed</source>
        <translation>部署已部分安装</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; is not available on the manager now.</source>
        <translation>工作流“%1”目前在管理器上不可用。</translation>
    </message>
    <message>
        <source>The blueprint has switched it off.</source>
        <translation>蓝图已将其关闭。</translation>
    </message>
    <message>
        <source>It runs only while %1.</source>
        <translation>它仅在以下情况下运行：%1。</translation>
    </message>
    <message>
        <source>, or while </source>
        <translation>，或</translation>
    </message>
    <message>
        <source>It needs a node of one of these types: %1.</source>
        <translation>它需要以下类型之一的节点：%1。</translation>
    </message>
    <message>
        <source>This heal would do nothing: no check_status operation would run, and a manager takes &apos;%1&apos; to be healthy without one.</source>
        <translation>此次修复不会有任何效果：不会运行任何 check_status 操作，而没有该操作时管理器会认为“%1”是健康的。</translation>
    </message>
    <message>
        <source>Set force_reinstall to reinstall it.</source>
        <translation>请设置 force_reinstall 以重新安装它。</translation>
    </message>
    <message>
        <source>%1 is Cloudify %2, and Cyanotype needs %3 or later.</source>
        <translation>%1 是 Cloudify %2，而 Cyanotype 需要 %3 或更高版本。</translation>
    </message>
    <message>
        <source>The manager starts nothing more. It does not wait for the running operations, and a resume may not repeat them.</source>
        <translation>管理器不再启动新的操作。它不会等待正在运行的操作，恢复时也可能不会重新运行这些操作。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; already exists. Choose another id, uninstall it, or go on with &apos;cyano executions start install -d %1%2&apos;.</source>
        <translation>部署“%1”已存在。请换一个 ID、将其卸载，或用“cyano executions start install -d %1%2”继续。</translation>
    </message>
    <message>
        <source>Upload its wagon from the Target menu, or with &apos;cyano plugins upload FILE%1&apos;.</source>
        <translation>请通过“目标”菜单或“cyano plugins upload FILE%1”上传其 wagon 包。</translation>
    </message>
    <message>
        <source>The manager refused to start it, so there is nothing to resume.</source>
        <translation>管理器拒绝了启动，因此没有可恢复的内容。</translation>
    </message>
    <message>
        <source>A manager cannot resume the %1 workflow.</source>
        <translation>管理器无法恢复 %1 工作流。</translation>
    </message>
    <message>
        <source>Nothing is installed, so there is nothing to uninstall.</source>
        <translation>尚未安装任何内容，因此无需卸载。</translation>
    </message>
    <message>
        <source>Uninstall those first, or give &apos;cyano&apos; the option --force.</source>
        <translation>请先卸载这些部署，或为“cyano”加上 --force 选项。</translation>
    </message>
    <message>
        <source>The value does not fit the schema of the secret &apos;%1&apos;: %2</source>
        <translation>该值不符合机密“%1”的模式：%2</translation>
    </message>
    <message>
        <source>The %1 workflow was killed.</source>
        <translation>%1 工作流已被强制终止。</translation>
    </message>
    <message>
        <source>The deployment has nodes or relationships that the blueprint lacks.</source>
        <translation>该部署含有蓝图中没有的节点或关系。</translation>
    </message>
    <message>
        <source>The blueprint gives the cs_api_url %1 without both keys, and your own keys are used only for an address that you have named yourself. Give the keys in cloudstack_config, or name that address in CS_API_URL or ~/cloudstack_config.json.</source>
        <translation>蓝图给出了 cs_api_url %1，但未同时给出两个密钥，而您自己的密钥只用于您亲自指定的地址。请在 cloudstack_config 中给出密钥，或在 CS_API_URL 或 ~/cloudstack_config.json 中指定该地址。</translation>
    </message>
    <message>
        <source>Check the keys, and this machine&apos;s clock: a signature lasts ten minutes.</source>
        <translation>请检查密钥和本机时钟：签名的有效期为十分钟。</translation>
    </message>
    <message>
        <source>The address %1 has become the source NAT of an external network, and stays with it.</source>
        <translation>地址 %1 已成为某个外部网络的源 NAT 地址，将随该网络保留。</translation>
    </message>
    <message>
        <source>CloudStack has another key under the name %1.</source>
        <translation>CloudStack 中名为 %1 的是另一个密钥。</translation>
    </message>
    <message>
        <source>The private key %1 is kept.</source>
        <translation>私钥 %1 已保留。</translation>
    </message>
    <message>
        <source>The machine is only destroyed, since this account may not expunge. It holds up its networks until CloudStack expunges it.</source>
        <translation>此账户无权彻底清除，因此虚拟机仅被销毁。在 CloudStack 将其彻底清除之前，它仍会占用其网络。</translation>
    </message>
    <message>
        <source>The key pair %1 is now another key of the same name, and is left alone.</source>
        <translation>密钥对 %1 现在是另一个同名密钥，因此保持不动。</translation>
    </message>
    <message>
        <source>A machine may still be on it. One that is destroyed counts until CloudStack has expunged it.</source>
        <translation>其上可能仍有虚拟机。已销毁的虚拟机在 CloudStack 将其彻底清除之前仍计算在内。</translation>
    </message>
    <message>
        <source>%1 is external and is never changed, so its %2 cannot be honoured.</source>
        <translation>%1 是外部资源，不会被更改，因此无法实现其 %2。</translation>
    </message>
    <message>
        <source>%1 is related to more than one %2, but can have only one.</source>
        <translation>%1 关联了多个 %2，但只能有一个。</translation>
    </message>
    <message>
        <source>The firewall of %1 cannot be applied to %2, which is external or names an acl.</source>
        <translation>%1 的 firewall 无法应用于 %2，因为后者是外部资源或指定了 acl。</translation>
    </message>
    <message>
        <source>The firewall of %1 has ingress rules, but no floating IP is acquired for it to open them on.</source>
        <translation>%1 的 firewall 有入站规则，但没有为其申请可用于开放这些规则的浮动 IP。</translation>
    </message>
    <message>
        <source>An egress rule of %1 has the cidr %2, which is outside the network. There, cidr is the source, and destination_cidr the destination.</source>
        <translation>%1 的某条出站规则的 cidr 为 %2，不在该网络之内。在此处，cidr 是源地址，destination_cidr 是目的地址。</translation>
    </message>
    <message>
        <source>The offering &apos;%2&apos; lets everything out, so the egress rules of %1 would block what they name. Remove them, give them &apos;action: deny&apos;, or choose another offering.</source>
        <translation>方案“%2”默认放行所有出站流量，因此 %1 的出站规则反而会阻止其所列的流量。请移除这些规则、为其加上“action: deny”，或选择其他方案。</translation>
    </message>
    <message>
        <source>The offering &apos;%2&apos; lets nothing out, so the egress rules of %1 can only allow. Remove those with &apos;action: deny&apos;.</source>
        <translation>方案“%2”默认阻止所有出站流量，因此 %1 的出站规则只能放行。请移除带“action: deny”的规则。</translation>
    </message>
    <message>
        <source>%1 has an acl, but is in no VPC.</source>
        <translation>%1 有 acl，但不在任何 VPC 中。</translation>
    </message>
    <message>
        <source>The %1 %2 was not found in the moved cloud, and may still be where it was made.</source>
        <translation>在迁移后的云中未找到 %1 %2，它可能仍在创建它的位置。</translation>
    </message>
    <message>
        <source>Nothing that was made at %1 is at %2, so the cloud has not moved there. Log in as before, or give it all up with &apos;cyano deployments delete --force&apos;.</source>
        <translation>在 %1 创建的资源都不在 %2，因此云并未迁移到那里。请按原来的方式登录，或用“cyano deployments delete --force”全部放弃。</translation>
    </message>
    <message>
        <source>CloudStack does not say which account the API key belongs to.</source>
        <translation>CloudStack 未说明该 API 密钥属于哪个账户。</translation>
    </message>
    <message>
        <source>The operations of %1 log in at two places: %2; and %3. Give it a cloudstack_config of its own.</source>
        <translation>%1 的操作会登录到两个位置：%2；以及 %3。请为其单独设置 cloudstack_config。</translation>
    </message>
    <message>
        <source>The portmaps of %1 have open_firewall, which cannot open a port in a VPC. Remove it, and allow the private port in the tier&apos;s firewall or acl.</source>
        <translation>%1 的 portmaps 含有 open_firewall，但它无法在 VPC 中开放端口。请将其移除，并在该网络层的 firewall 或 acl 中放行私有端口。</translation>
    </message>
    <message>
        <source>%1 has portmaps, but is connected to no floating IP to forward them from.</source>
        <translation>%1 有 portmaps，但未连接到任何可用于转发的浮动 IP。</translation>
    </message>
    <message>
        <source>The floating IP %1 is never acquired, since it is connected to no network or VPC.</source>
        <translation>浮动 IP %1 未连接到任何网络或 VPC，因此不会被申请。</translation>
    </message>
    <message>
        <source>The %1 of a rule in %2 is &apos;%3&apos;, but must be a range such as 192.0.2.0/24.</source>
        <translation>%2 中某条规则的 %1 为“%3”，但必须是形如 192.0.2.0/24 的地址范围。</translation>
    </message>
    <message>
        <source>%1 has an ingress rule with a destination_cidr, which CloudStack cannot honour.</source>
        <translation>%1 有一条带 destination_cidr 的入站规则，CloudStack 无法实现。</translation>
    </message>
    <message>
        <source>%1 has a rule with both cidr and destination_cidr. An egress rule of a VPC or a security group has only one range, its destination.</source>
        <translation>%1 有一条规则同时带有 cidr 和 destination_cidr。VPC 或安全组的出站规则只有一个地址范围，即其目的地址。</translation>
    </message>
    <message>
        <source>A rule in %1 has %2, which means nothing for the protocol %3.</source>
        <translation>%1 中某条规则含有 %2，它对协议 %3 没有意义。</translation>
    </message>
    <message>
        <source>The %1 of a rule in %2 is &apos;%3&apos;, but must be a number from -1 to 255.</source>
        <translation>%2 中某条规则的 %1 为“%3”，但必须是 -1 到 255 之间的数字。</translation>
    </message>
    <message>
        <source>The action of a rule in %1 is &apos;%2&apos;, but must be allow or deny.</source>
        <translation>%1 中某条规则的动作为“%2”，但必须是 allow 或 deny。</translation>
    </message>
    <message>
        <source>%1 has a rule with &apos;action: deny&apos;, but CloudStack&apos;s rules there can only allow. List what may pass instead, or use a tier of a VPC.</source>
        <translation>%1 有一条带“action: deny”的规则，但 CloudStack 在该处的规则只能放行。请改为列出允许通过的流量，或使用 VPC 中的网络层。</translation>
    </message>
    <message>
        <source>The protocol of a rule in %1 is &apos;%2&apos;, but must be one of: %3.</source>
        <translation>%1 中某条规则的协议为“%2”，但必须是以下之一：%3。</translation>
    </message>
    <message>
        <source>A map in %1 has public and private ranges of different lengths.</source>
        <translation>%1 中某条映射的公网端口范围与私有端口范围长度不同。</translation>
    </message>
    <message>
        <source>%1 forwards the public port %2 twice.</source>
        <translation>%1 重复转发了公网端口 %2。</translation>
    </message>
    <message>
        <source>%1 should be a map.</source>
        <translation>%1 应为映射。</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos;, which the CloudStack plugin does not know. It knows: %3.</source>
        <translation>%1 含有“%2”，CloudStack 插件不认识它。可用的有：%3。</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;, but must be true or false.</source>
        <translation>%1 为“%2”，但必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 may not have &apos;%2&apos;, which the plugin sets from the node&apos;s other properties.</source>
        <translation>%1 不能含有“%2”，插件会根据节点的其他属性来设置它。</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos;, which this CloudStack&apos;s %3 would ignore.</source>
        <translation>%1 含有“%2”，此 CloudStack 的 %3 会忽略它。</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; of %2 is no host name, which begins with a letter and has at most 63 letters, digits and dashes.</source>
        <translation>%2 的名称“%1”不是主机名。主机名以字母开头，最多包含 63 个字母、数字和连字符。</translation>
    </message>
    <message>
        <source>%1 asks for expunge, which CloudStack does not allow this account.</source>
        <translation>%1 要求 expunge，但 CloudStack 不允许此账户这样做。</translation>
    </message>
    <message>
        <source>The machine %1 cannot be replaced. It would be destroyed but not expunged, and CloudStack would keep its name in use. Have an administrator expunge it first.</source>
        <translation>无法替换虚拟机 %1。它会被销毁但不会被彻底清除，CloudStack 将继续占用其名称。请先让管理员将其彻底清除。</translation>
    </message>
    <message>
        <source>%1 has the size %2, but its disk_offering always gives %3 GB.</source>
        <translation>%1 的大小为 %2，但其 disk_offering 固定提供 %3 GB。</translation>
    </message>
    <message>
        <source>The ike_policy of %1 is &apos;%2&apos;, but needs a cipher, a hash and a Diffie-Hellman group, such as aes256-sha256;modp2048.</source>
        <translation>%1 的 ike_policy 为“%2”，但需要加密算法、哈希算法和 Diffie-Hellman 组，例如 aes256-sha256;modp2048。</translation>
    </message>
    <message>
        <source>The cloud asks for a pause of %1 s.</source>
        <translation>云要求暂停 %1 秒。</translation>
    </message>
    <message>
        <source>It is not valid JSON.</source>
        <translation>它不是有效的 JSON。</translation>
    </message>
    <message>
        <source>Line %1 is not valid YAML. A password that begins with a sign needs quotes.</source>
        <translation>第 %1 行不是有效的 YAML。以符号开头的密码需要加引号。</translation>
    </message>
    <message>
        <source>The cloud &apos;%1&apos; has the profile &apos;%2&apos;, which is in no clouds-public.yaml. Add it there, or give the cloud an auth_url.</source>
        <translation>云“%1”使用 profile“%2”，但 clouds-public.yaml 中没有它。请在该文件中添加，或为该云提供 auth_url。</translation>
    </message>
    <message>
        <source>The cloud &apos;%1&apos; in %2 has no region &apos;%3&apos;. Set OS_REGION_NAME or region_name to one of these: %4.</source>
        <translation>%2 中的云“%1”没有区域“%3”。请将 OS_REGION_NAME 或 region_name 设为以下之一：%4。</translation>
    </message>
    <message>
        <source>The login setting %1 in %2 is not supported.</source>
        <translation>不支持 %2 中的登录设置 %1。</translation>
    </message>
    <message>
        <source>The auth_type &apos;%1&apos; in %2 is not supported. These are: %3.</source>
        <translation>不支持 %2 中的 auth_type“%1”。支持的有：%3。</translation>
    </message>
    <message>
        <source>%1 has %2, which needs an auth_type such as v3oidcpassword.</source>
        <translation>%1 中有 %2，它需要 v3oidcpassword 之类的 auth_type。</translation>
    </message>
    <message>
        <source>The auth_type &apos;%1&apos; needs %2, which %3 does not give.</source>
        <translation>auth_type“%1”需要 %2，但 %3 未提供。</translation>
    </message>
    <message>
        <source>%1 gives more than one of a project, a trust_id and a system_scope. Keep one of them.</source>
        <translation>%1 同时给出了项目、trust_id 和 system_scope 中的多项。请只保留其一。</translation>
    </message>
    <message>
        <source>The %1 %2 cannot be read: %3.</source>
        <translation>无法读取 %1 %2：%3。</translation>
    </message>
    <message>
        <source>The %1 %2 is not in PEM.</source>
        <translation>%1 %2 不是 PEM 格式。</translation>
    </message>
    <message>
        <source>The client certificate in cert needs a key that has no passphrase.</source>
        <translation>cert 中的客户端证书需要一个没有口令的密钥（key）。</translation>
    </message>
    <message>
        <source>The key pair %1 is not the one that this deployment made, and is left alone.</source>
        <translation>密钥对 %1 不是此部署创建的那一个，因此不作改动。</translation>
    </message>
    <message>
        <source>The key pair %1 stays, since only the user %2 or an administrator can delete it.</source>
        <translation>密钥对 %1 将保留，因为只有用户 %2 或管理员才能删除它。</translation>
    </message>
    <message>
        <source>The key pair %1 is not among this user&apos;s, and may be another&apos;s.</source>
        <translation>当前用户没有密钥对 %1，它可能属于其他用户。</translation>
    </message>
    <message>
        <source>The key pair %1 is another user&apos;s, and cannot be checked.</source>
        <translation>密钥对 %1 属于其他用户，无法检查。</translation>
    </message>
    <message>
        <source>OS_%1 is &apos;%2&apos;, which is not the %3 of the cloud &apos;%4&apos; in clouds.yaml. Unset it, or unset OS_CLOUD.</source>
        <translation>OS_%1 为“%2”，与 clouds.yaml 中云“%4”的 %3 不符。请取消设置该变量或 OS_CLOUD。</translation>
    </message>
    <message>
        <source>%1 has {%2} in it, but no %2 is given.</source>
        <translation>%1 中含有 {%2}，但未提供 %2。</translation>
    </message>
    <message>
        <source>client_config has both cloud and auth_url. Keep one of them.</source>
        <translation>client_config 同时有 cloud 和 auth_url。请只保留其一。</translation>
    </message>
    <message>
        <source>client_config has %1 but no auth_url, and may not say where your own login is sent. Put it in clouds.yaml.</source>
        <translation>client_config 有 %1 但没有 auth_url，不能决定您自己的登录信息发往何处。请将其写入 clouds.yaml。</translation>
    </message>
    <message>
        <source>Cinder makes a volume in the project of the login.</source>
        <translation>Cinder 会在登录的项目中创建卷。</translation>
    </message>
    <message>
        <source>An empty volume cannot be booted.</source>
        <translation>无法从空卷启动。</translation>
    </message>
    <message>
        <source>A volume type belongs to no project.</source>
        <translation>卷类型不属于任何项目。</translation>
    </message>
    <message>
        <source>Nova takes one policy.</source>
        <translation>Nova 只接受一个策略。</translation>
    </message>
    <message>
        <source>Every project can use the flavor, unless is_public is false.</source>
        <translation>除非 is_public 为 false，否则所有项目都能使用该规格。</translation>
    </message>
    <message>
        <source>Without its public_key, another pair would be generated.</source>
        <translation>如果没有对应的 public_key，将会生成另一个密钥对。</translation>
    </message>
    <message>
        <source>An external resource is used as it is.</source>
        <translation>外部资源按原样使用。</translation>
    </message>
    <message>
        <source>Version 2 has no such field.</source>
        <translation>版本 2 没有该字段。</translation>
    </message>
    <message>
        <source>The new key is kept as the runtime property private_key, not in a file.</source>
        <translation>新密钥保存在运行时属性 private_key 中，而不是文件中。</translation>
    </message>
    <message>
        <source>The setting %1 of %2 cannot be honoured. %3</source>
        <translation>无法满足 %2 的设置 %1。%3</translation>
    </message>
    <message>
        <source>The setting %1 of %2 has no effect. %3</source>
        <translation>%2 的设置 %1 不起作用。%3</translation>
    </message>
    <message>
        <source>%1 cannot have moved to the region %2, which has no service for it.</source>
        <translation>%1 不可能已迁移到区域 %2，该区域没有相应的服务。</translation>
    </message>
    <message>
        <source>%1 is in the region %2, but this login leads to %3. A login that names no region finds each resource in its own.</source>
        <translation>%1 位于区域 %2，但当前登录指向 %3。不指定区域的登录会在各资源所在的区域找到它们。</translation>
    </message>
    <message>
        <source>The quota &apos;%1&apos; is 0, which under unified limits can mean that there is no limit.</source>
        <translation>配额“%1”为 0，在统一限额（unified limits）下这可能表示没有限制。</translation>
    </message>
    <message>
        <source>It points to %1, where the request was not sent.</source>
        <translation>它指向 %1，请求未发往该处。</translation>
    </message>
    <message>
        <source>A web page came back in place of the answer of %1.</source>
        <translation>返回的是网页，而不是 %1 的响应。</translation>
    </message>
    <message>
        <source>The project_%1 is &apos;%2&apos;, but the application credential is for &apos;%3&apos;.</source>
        <translation>project_%1 为“%2”，但该应用凭据属于“%3”。</translation>
    </message>
    <message>
        <source>The OpenID Connect provider at %1 gave no %2. %3</source>
        <translation>位于 %1 的 OpenID Connect 提供方未给出 %2。%3</translation>
    </message>
    <message>
        <source>It answered %1.</source>
        <translation>其响应为 %1。</translation>
    </message>
    <message>
        <source>The parameter source holds a password, and parameters are stored as they are given.</source>
        <translation>参数 source 中含有密码，而参数会按原样存储。</translation>
    </message>
    <message>
        <source>Keep it as a secret, and give {location: URL, username: NAME, password: {get_secret: SECRET}}.</source>
        <translation>请将其保存为机密，并传入 {location: URL, username: NAME, password: {get_secret: SECRET}}。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; would keep their states in the same place.</source>
        <translation>“%1”和“%2”会把状态保存在同一位置。</translation>
    </message>
    <message>
        <source>Give each instance of a module a backend of its own.</source>
        <translation>请为模块的每个实例指定各自的后端。</translation>
    </message>
    <message>
        <source>The store_output_secrets of &apos;%1&apos; needs a keyring, but that is missing or locked (%2).</source>
        <translation>“%1”的 store_output_secrets 需要密钥环，但密钥环不存在或已锁定（%2）。</translation>
    </message>
    <message>
        <source>Start and unlock one, such as gnome-keyring or KWallet.</source>
        <translation>请启动并解锁一个密钥环，例如 gnome-keyring 或 KWallet。</translation>
    </message>
    <message>
        <source>The state is kept in %1.</source>
        <translation>状态保存在 %1。</translation>
    </message>
    <message>
        <source>This deployment&apos;s own resources are listed in %1. Run migrate_state to take that to an empty backend.</source>
        <translation>此部署自己的资源列在 %1 中。请运行 migrate_state 将其迁移到空的后端。</translation>
    </message>
    <message>
        <source>To move the state, run migrate_state. To go on with what is there now, add -p adopt_state=true --allow-custom-parameters.</source>
        <translation>要迁移状态，请运行 migrate_state。要按现状继续，请加上 -p adopt_state=true --allow-custom-parameters。</translation>
    </message>
    <message>
        <source>To go on with what is there now, run: %1</source>
        <translation>要按现状继续，请运行：%1</translation>
    </message>
    <message>
        <source>The state in the backend (%1) already lists %2, which this deployment did not make, so nothing was done. Give each deployment a state of its own.</source>
        <translation>后端（%1）的状态中已列有 %2，而它们并非由此部署创建，因此未执行任何操作。请为每个部署使用各自的状态。</translation>
    </message>
    <message>
        <source>This deployment made %1, but the state in the backend (%2) is empty, so nothing was done.</source>
        <translation>此部署创建了 %1，但后端（%2）中的状态为空，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>This deployment made %1, but the backend (%2) holds another state or an older one, so nothing was done.</source>
        <translation>此部署创建了 %1，但后端（%2）中保存的是另一个或更旧的状态，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>Its own state was in the backend (%1).</source>
        <translation>它自己的状态原先位于后端（%1）。</translation>
    </message>
    <message>
        <source>If the backend&apos;s settings, its login or the workspace have changed, as through a secret, give them their earlier values first.</source>
        <translation>如果后端设置、其登录信息或工作区已更改（例如通过机密），请先恢复其原来的值。</translation>
    </message>
    <message>
        <source>The deployment no longer looks after %1.</source>
        <translation>此部署不再管理 %1。</translation>
    </message>
    <message>
        <source>The backend still does not take the state that an earlier run left in %1. Nothing is planned until it does, since that would lose track of resources. Mend the backend, and run this again. If both states have changed, reconcile them with &apos;%2&apos;, and then move that file away.</source>
        <translation>后端仍不接受先前运行留在 %1 中的状态。在此之前不会生成计划，否则会丢失对资源的跟踪。请修复后端后重新运行。如果两个状态都已更改，请用“%2”进行协调，然后将该文件移走。</translation>
    </message>
    <message>
        <source>The backend now has the state that an earlier run could not store.</source>
        <translation>先前运行未能保存的状态现已存入后端。</translation>
    </message>
    <message>
        <source>The state in the backend (%1) already lists %2, so nothing was moved. Choose an empty one. To give up the present state for that one, add -p adopt_state=true --allow-custom-parameters.</source>
        <translation>后端（%1）的状态中已列有 %2，因此未进行迁移。请选择一个空的后端。要放弃当前状态而改用该状态，请加上 -p adopt_state=true --allow-custom-parameters。</translation>
    </message>
    <message>
        <source>The backend (%1) has not kept the state, which stays where it was.</source>
        <translation>后端（%1）未保存该状态，状态仍留在原处。</translation>
    </message>
    <message>
        <source>The deployment has no Terraform module.</source>
        <translation>此部署没有 Terraform 模块。</translation>
    </message>
    <message>
        <source>Name one of these modules with --node: %1.</source>
        <translation>请用 --node 指定以下模块之一：%1。</translation>
    </message>
    <message>
        <source>The backend lacks the newest state, which waits in %1. The next operation stores it.</source>
        <translation>后端缺少最新的状态，该状态暂存于 %1。下一个操作会保存它。</translation>
    </message>
    <message>
        <source>Terraform ended with the status %1.</source>
        <translation>Terraform 以状态码 %1 退出。</translation>
    </message>
    <message>
        <source>This deployment has made nothing of what the backend&apos;s state lists, so that is left as it is.</source>
        <translation>后端状态中列出的内容均非此部署创建，因此保持原样。</translation>
    </message>
    <message>
        <source>The path of a local backend must be absolute. With none, the state goes to the deployment&apos;s folder.</source>
        <translation>local 后端的 path 必须是绝对路径。不指定时，状态会保存到部署的文件夹中。</translation>
    </message>
    <message>
        <source>%1 would be told to dial back to %2, which no other machine can reach, so nothing was applied.</source>
        <translation>%1 将被要求回连到 %2，而其他机器无法访问该地址，因此未应用任何更改。</translation>
    </message>
    <message>
        <source>The server&apos;s plan does not tell how many machines %1 has, so they cannot enrol. Set the workspace&apos;s execution mode to local.</source>
        <translation>服务器的计划未说明 %1 有多少台机器，因此它们无法注册。请将工作区的执行模式设为 local。</translation>
    </message>
    <message>
        <source>%1 gets new user data, but a machine runs that only at its first boot.</source>
        <translation>%1 将获得新的用户数据，但机器只在首次启动时运行用户数据。</translation>
    </message>
    <message>
        <source>It was told to dial back to %1, which no other machine can reach.</source>
        <translation>它被要求回连到 %1，而其他机器无法访问该地址。</translation>
    </message>
    <message>
        <source>To have a new machine take its place, mend the cause, run this, and then resume:</source>
        <translation>要用新机器替换它，请先排除原因，运行以下命令，然后恢复执行：</translation>
    </message>
    <message>
        <source>The backend did not take the new state. It is kept here, and the next operation stores it before it plans. Mend the backend, and resume.</source>
        <translation>后端未接受新状态。该状态已保留在本机，下一个操作会在生成计划前先保存它。请修复后端，然后恢复执行。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; enables %2, which this machine does not run. Set %2_config.enable to false, or deploy through a Cloudify Manager.</source>
        <translation>“%1”启用了 %2，但本机不运行该工具。请将 %2_config.enable 设为 false，或通过 Cloudify Manager 部署。</translation>
    </message>
    <message>
        <source>The backend of &apos;%1&apos; has options, but no name.</source>
        <translation>“%1”的 backend 有 options，但没有 name。</translation>
    </message>
    <message>
        <source>The agent_timeout of &apos;%1&apos; must be a number of seconds.</source>
        <translation>“%1”的 agent_timeout 必须是秒数。</translation>
    </message>
    <message>
        <source>The server redirects to an address that is not https.</source>
        <translation>服务器重定向到了非 https 的地址。</translation>
    </message>
    <message>
        <source>It is neither a folder, a zip or tar archive, nor a .tf or .tf.json file.</source>
        <translation>它既不是文件夹、zip 或 tar 归档，也不是 .tf 或 .tf.json 文件。</translation>
    </message>
    <message>
        <source>The flag var takes NAME=VALUE.</source>
        <translation>标志 var 的格式应为 NAME=VALUE。</translation>
    </message>
    <message>
        <source>The flag var sets &apos;%1&apos;, which is not a variable of the module.</source>
        <translation>标志 var 设置了“%1”，但它不是该模块的变量。</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>无法使用 %1。%2</translation>
    </message>
    <message>
        <source>The option %1 has no valid value. See &apos;ctx --help&apos;.</source>
        <translation>选项 %1 没有有效的值。请参阅“ctx --help”。</translation>
    </message>
    <message>
        <source>Another operation has changed &apos;%1&apos; since this script read it, so it was not written. The script will be run again.</source>
        <translation>此脚本读取“%1”后，另一个操作更改了它，因此未写入。脚本将重新运行。</translation>
    </message>
    <message>
        <source>The folder &apos;%1&apos; cannot be given whole. %2</source>
        <translation>无法完整提供文件夹“%1”。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a file, not a folder. Use download-resource.</source>
        <translation>“%1”是文件而不是文件夹。请使用 download-resource。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder, not a file. Use download-directory.</source>
        <translation>“%1”是文件夹而不是文件。请使用 download-directory。</translation>
    </message>
    <message>
        <source>%1 is saved as %2, which its interpreter cannot read. Save it again as UTF-8.</source>
        <translation>%1 以 %2 保存，其解释器无法读取。请重新保存为 UTF-8。</translation>
    </message>
    <message>
        <source>it has not answered</source>
        <translation>它没有应答</translation>
    </message>
    <message>
        <source>It was put in the keyring, which is missing, is locked or has lost it. Unlock the keyring, or restore a backup.</source>
        <translation>它保存在密钥环中，但密钥环不存在、已锁定或已没有它。请解锁密钥环，或恢复备份。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; has changed since a runtime property took a part of it. Give it its earlier value for one run.</source>
        <translation>运行时属性取用机密“%1”的一部分之后，该机密已更改。请在一次运行中恢复它先前的值。</translation>
    </message>
    <message>
        <source>a value of &apos;%1&apos; cannot be read</source>
        <translation>“%1”的某个值无法读取</translation>
    </message>
    <message>
        <source>a step of an execution is missing</source>
        <translation>某次执行缺少一个步骤</translation>
    </message>
    <message>
        <source>There is nothing to back up in %1. Is CYANO_HOME right?</source>
        <translation>%1 中没有可备份的内容。CYANO_HOME 是否正确？</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is running. Back up once it has ended.</source>
        <translation>部署“%1”正在运行。请在其结束后再备份。</translation>
    </message>
    <message>
        <source>A backup cannot be inside the state folder %1.</source>
        <translation>备份不能位于状态文件夹 %1 之内。</translation>
    </message>
    <message>
        <source>%1 cannot be created. Name a new folder, inside one that exists.</source>
        <translation>无法创建 %1。请在已存在的文件夹中指定一个新文件夹。</translation>
    </message>
    <message>
        <source>The backup was made, but these deployments are not whole in it:
%1</source>
        <translation>备份已生成，但其中这些部署不完整：
%1</translation>
    </message>
    <message>
        <source>%1 is not a whole backup made by &apos;cyano backup create&apos;.</source>
        <translation>%1 不是由“cyano backup create”生成的完整备份。</translation>
    </message>
    <message>
        <source>The state folder %1 is in use, and was left as it is. Move it away, or set CYANO_HOME to a new folder.</source>
        <translation>状态文件夹 %1 已在使用，未作改动。请将其移走，或将 CYANO_HOME 设为新文件夹。</translation>
    </message>
    <message>
        <source>The store in the backup %1 is missing or damaged, so nothing was restored.</source>
        <translation>备份 %1 中的存储缺失或已损坏，因此未恢复任何内容。</translation>
    </message>
    <message>
        <source>The backup was restored, but these deployments are not whole in it:
%1</source>
        <translation>备份已恢复，但其中这些部署不完整：
%1</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is running in the state folder of which this one is a copy.</source>
        <translation>此状态文件夹是副本，部署“%1”正在原状态文件夹中运行。</translation>
    </message>
    <message>
        <source>The work folder of &apos;%1&apos; may hold secrets, which cannot be taken out. %2 Then remove it with &apos;cyano deployments delete %1&apos;, or add --force to keep the folder as it is.</source>
        <translation>“%1”的工作文件夹可能含有机密，但无法将其清除。%2 之后请用“cyano deployments delete %1”移除它，或加上 --force 原样保留该文件夹。</translation>
    </message>
    <message>
        <source>Terraform does not find %1 with %2. They were last found with %3, so nothing was done.</source>
        <translation>Terraform 在 %2 下找不到 %1。上次是在 %3 下找到的，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>The server&apos;s plan cannot be read, so nothing was applied.</source>
        <translation>无法读取服务器的计划，因此未应用任何更改。</translation>
    </message>
    <message>
        <source>The name of its entry &apos;%1&apos; is not UTF-8.</source>
        <translation>其条目“%1”的名称不是 UTF-8。</translation>
    </message>
    <message>
        <source>It would hold your whole home folder. Move the blueprint to a folder of its own.</source>
        <translation>它会包含您的整个主文件夹。请将蓝图移到单独的文件夹中。</translation>
    </message>
    <message>
        <source>allow_reinstall is false, but only reinstalling can heal %1.</source>
        <translation>allow_reinstall 为 false，但 %1 只能通过重新安装来自愈。</translation>
    </message>
    <message>
        <source>These instances are still not started and linked: %1. Run the install workflow to finish them.</source>
        <translation>这些实例仍未启动并连接：%1。请运行 install 工作流来完成它们。</translation>
    </message>
    <message>
        <source>%1 could not be healed, and was left as it is. Mend the cause and heal again, or set force_reinstall to true to destroy all of its resources and make them again.</source>
        <translation>%1 未能修复，已保持原样。请排除原因后再次修复，或将 force_reinstall 设为 true，以销毁其全部资源并重新创建。</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; is not a list. Write it as [first, second].</source>
        <translation>参数“%1”不是列表。请写成 [first, second]。</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; is empty, or has an item that is not a name. Name what you mean, or leave the parameter out.</source>
        <translation>参数“%1”为空，或含有不是名称的项。请写明所指对象，或省略该参数。</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; must be one name, and cannot be empty.</source>
        <translation>参数“%1”必须是单个名称，且不能为空。</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; must be true or false.</source>
        <translation>参数“%1”必须为 true 或 false。</translation>
    </message>
    <message>
        <source>The parameter &apos;delta&apos; is too large.</source>
        <translation>参数“delta”过大。</translation>
    </message>
    <message>
        <source>On &apos;%1&apos;, the operation &apos;%2&apos; could be any of these: %3.</source>
        <translation>在“%1”上，操作“%2”可能指以下任何一个：%3。</translation>
    </message>
    <message>
        <source>No node has the operation &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>没有节点具有操作“%1”。您是指“%2”吗？</translation>
    </message>
    <message>
        <source>None of the chosen instances has the operation &apos;%1&apos;, so nothing runs.</source>
        <translation>所选实例均没有操作“%1”，因此不会运行任何内容。</translation>
    </message>
    <message>
        <source>The delete of %1 began and did not succeed, so creating it now could leave two. First run uninstall with node_instance_ids=%1. If its create is safe to run again, give install create_again=true instead.</source>
        <translation>%1 的 delete 已开始但未成功，现在创建可能会留下两份。请先用 node_instance_ids=%1 运行 uninstall。如果其 create 可以安全地再次运行，也可以改为给 install 传入 create_again=true。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 is indented further. If they belong together, indent them alike.</source>
        <translation>第 %2 行的“%1”缩进更深。如果两者同级，请使用相同的缩进。</translation>
    </message>
    <message>
        <source>The value was left as it is. %1</source>
        <translation>该值保持不变。%1</translation>
    </message>
    <message>
        <source>An import cannot be read, so what it uses is not known. Mend %1 first.</source>
        <translation>有一个导入无法读取，因此不知道它使用了什么。请先修正 %1。</translation>
    </message>
    <message>
        <source>The keyring is missing or locked. Start or unlock one, and try again.</source>
        <translation>密钥环不存在或已锁定。请启动或解锁一个密钥环，然后重试。</translation>
    </message>
    <message>
        <source>Name one of these agents: %1.</source>
        <translation>请指定以下代理之一：%1。</translation>
    </message>
    <message>
        <source>No agent dials back, so there is nothing to move.</source>
        <translation>没有回连的代理，因此无需迁移。</translation>
    </message>
    <message>
        <source>No other machine is dialling back as &apos;%1&apos;.</source>
        <translation>没有其他机器以“%1”的身份回连。</translation>
    </message>
    <message>
        <source>Agents that dial another address: %1. &apos;cyano agents move&apos; moves them.</source>
        <translation>回连到其他地址的代理：%1 个。“cyano agents move”可迁移它们。</translation>
    </message>
    <message>
        <source>Accept another host key or machine, as after rebuilding the host.</source>
        <translation>接受另一个主机密钥或另一台机器，例如在重建主机之后。</translation>
    </message>
    <message>
        <source>Show the end of an agent&apos;s own log.</source>
        <translation>显示代理自身日志的末尾。</translation>
    </message>
    <message>
        <source>Log in to an agent&apos;s host, or run a command there.</source>
        <translation>登录代理所在的主机，或在其上运行命令。</translation>
    </message>
    <message>
        <source>Let a refused machine take the place of a host that was moved or restored.</source>
        <translation>让被拒绝的机器接替已迁移或已恢复的主机。</translation>
    </message>
    <message>
        <source>The machine&apos;s address, if several are refused.</source>
        <translation>有多台机器被拒绝时，指定该机器的地址。</translation>
    </message>
    <message>
        <source>Have agents dial back to the address that is now set.</source>
        <translation>让代理回连到当前设置的地址。</translation>
    </message>
    <message>
        <source>Show how two blueprints differ in meaning.</source>
        <translation>显示两个蓝图在含义上的差异。</translation>
    </message>
    <message>
        <source>The same as --format json.</source>
        <translation>等同于 --format json。</translation>
    </message>
    <message>
        <source>This run uses the deployment&apos;s copy of the files, which lacks your edits to %1.</source>
        <translation>此次运行使用部署中的文件副本，其中没有您对 %1 的修改。</translation>
    </message>
    <message>
        <source>To use them: %1 --reload</source>
        <translation>要使用这些修改：%1 --reload</translation>
    </message>
    <message>
        <source>After editing a script: %1 --reload</source>
        <translation>修改脚本之后：%1 --reload</translation>
    </message>
    <message>
        <source>To use them, resume with --reload.</source>
        <translation>要使用这些修改，请在恢复时加上 --reload。</translation>
    </message>
    <message>
        <source>The execution is cancelled.</source>
        <translation>执行已取消。</translation>
    </message>
    <message>
        <source>Use the scripts and other files that are in the blueprint&apos;s folder now.</source>
        <translation>使用蓝图文件夹中当前的脚本和其他文件。</translation>
    </message>
    <message>
        <source>A revision is a whole number from 1 up.</source>
        <translation>修订版是从 1 起的整数。</translation>
    </message>
    <message>
        <source>Give either -b or --to-revision, not both.</source>
        <translation>请指定 -b 或 --to-revision，不能同时指定。</translation>
    </message>
    <message>
        <source>Give either --preview or --dry-run, not both.</source>
        <translation>请指定 --preview 或 --dry-run，不能同时指定。</translation>
    </message>
    <message>
        <source>This update destroys what is listed above. Type &apos;yes&apos; to go on:</source>
        <translation>此更新会销毁上面列出的内容。输入“yes”以继续：</translation>
    </message>
    <message>
        <source>The manager may do what the warnings above say. Type &apos;yes&apos; to go on:</source>
        <translation>管理器可能会出现上述警告所说的情况。输入“yes”以继续：</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>指纹：%1</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>The new blueprint&apos;s file. Default: the one that the latest revision came from.</source>
        <translation>新蓝图的文件。默认：最新修订版所来自的文件。</translation>
    </message>
    <message>
        <source>Let an input that was given go back to its default.</source>
        <translation>让已指定的输入恢复为默认值。</translation>
    </message>
    <message>
        <source>Return to the blueprint, files and inputs of an earlier revision.</source>
        <translation>回到较早修订版的蓝图、文件和输入。</translation>
    </message>
    <message>
        <source>Show what would happen. Run only check_drift, and change nothing.</source>
        <translation>显示将会发生什么。只运行 check_drift，不做任何更改。</translation>
    </message>
    <message>
        <source>Go ahead only if it does just what the preview with this fingerprint listed.</source>
        <translation>仅当操作与具有此指纹的预览完全一致时才继续。</translation>
    </message>
    <message>
        <source>On a terminal, do not ask before destroying anything.</source>
        <translation>在终端中销毁任何内容之前不询问。</translation>
    </message>
    <message>
        <source>Leave new instances and links for a later install or update.</source>
        <translation>将新实例和连接留待以后安装或更新。</translation>
    </message>
    <message>
        <source>Forget what is removed, without uninstalling it.</source>
        <translation>遗忘被移除的内容，而不卸载。</translation>
    </message>
    <message>
        <source>Leave what would be replaced as it is, for a later update.</source>
        <translation>将要替换的内容保持原样，留待以后更新。</translation>
    </message>
    <message>
        <source>Replace this instance, changed or not.</source>
        <translation>替换此实例，无论是否有变化。</translation>
    </message>
    <message>
        <source>Replace what would be updated in place.</source>
        <translation>替换本应就地更新的内容。</translation>
    </message>
    <message>
        <source>Run no check_status or heal before an update in place.</source>
        <translation>就地更新之前不运行 check_status 或 heal。</translation>
    </message>
    <message>
        <source>Bring a deployment in line with a changed blueprint or changed inputs.</source>
        <translation>使部署与更改后的蓝图或输入保持一致。</translation>
    </message>
    <message>
        <source>List a deployment&apos;s revisions, or compare one with another or with the latest.</source>
        <translation>列出部署的修订版，或将其中一个与另一个或最新的进行比较。</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>link %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>unlink %1</source>
        <translation>断开 %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Instances: %1 to add, %2 to update in place, %3 to replace, %4 to remove.</source>
        <translation>实例：添加 %1 个，就地更新 %2 个，替换 %3 个，移除 %4 个。</translation>
    </message>
    <message>
        <source>%1 stays as it was built, until an update replaces it.</source>
        <translation>%1 将保持构建时的状态，直到某次更新替换它。</translation>
    </message>
    <message>
        <source>Other differences, which by themselves run nothing:</source>
        <translation>其他差异（其本身不会运行任何操作）：</translation>
    </message>
    <message>
        <source>The deployment is not installed, so the update only stores the new revision.</source>
        <translation>部署尚未安装，因此更新只会保存新的修订版。</translation>
    </message>
    <message>
        <source>No instance changes.</source>
        <translation>没有实例发生变化。</translation>
    </message>
    <message>
        <source>Show how the blueprint differs from this older one.</source>
        <translation>显示蓝图与这个较旧蓝图的差异。</translation>
    </message>
    <message>
        <source>--compare needs exactly one FILE, the newer blueprint.</source>
        <translation>--compare 需要恰好一个 FILE，即较新的蓝图。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>The two blueprints mean the same.</source>
        <translation>两个蓝图的含义相同。</translation>
    </message>
    <message>
        <source>Git is not installed. Install it, or compare with another file.</source>
        <translation>未安装 Git。请安装，或与另一个文件比较。</translation>
    </message>
    <message>
        <source>The last commit cannot be read. %1</source>
        <translation>无法读取最近一次提交。%1</translation>
    </message>
    <message>
        <source>%1 is not in a git repository. Compare it with another file.</source>
        <translation>%1 不在 git 仓库中。请与另一个文件比较。</translation>
    </message>
    <message>
        <source>%1 is not in the last commit, so there is nothing to compare it with.</source>
        <translation>%1 不在最近一次提交中，因此没有可比较的内容。</translation>
    </message>
    <message>
        <source>An update is not started like other workflows.</source>
        <translation>更新的启动方式与其他工作流不同。</translation>
    </message>
    <message>
        <source>Use &apos;cyano deployments update %1&apos;.</source>
        <translation>请使用“cyano deployments update %1”。</translation>
    </message>
    <message>
        <source>What it started may still be running.</source>
        <translation>它启动的内容可能仍在运行。</translation>
    </message>
    <message>
        <source>Stopping what an earlier runner left on its host</source>
        <translation>正在停止先前的运行器留在主机上的进程</translation>
    </message>
    <message>
        <source>Its secrets could not be read in time.</source>
        <translation>未能及时读取其机密。</translation>
    </message>
    <message>
        <source>It has up to %1 s to stop safely.</source>
        <translation>它最多有 %1 秒来安全停止。</translation>
    </message>
    <message>
        <source>It could not be told to stop, and may still be running on its host. %1</source>
        <translation>无法通知它停止，它可能仍在其主机上运行。%1</translation>
    </message>
    <message>
        <source>It was told to stop, but did not end. %1</source>
        <translation>已要求其停止，但它没有结束。%1</translation>
    </message>
    <message>
        <source>Nothing was reloaded. %1</source>
        <translation>未重新加载任何内容。%1</translation>
    </message>
    <message>
        <source>The deployment has changed while its folder was being read. Try again.</source>
        <translation>读取文件夹期间部署已发生变化。请重试。</translation>
    </message>
    <message>
        <source>Another machine has this agent&apos;s credential, and is refused: %1. If it is a copy of the host&apos;s disk, remove the agent from it. If the host was really moved or restored, run &apos;cyano agents accept&apos;.</source>
        <translation>另一台机器持有此代理的凭据，已被拒绝：%1。如果它是主机磁盘的副本，请从中移除代理。如果主机确实已迁移或恢复，请运行“cyano agents accept”。</translation>
    </message>
    <message>
        <source>It is damaged. Restore it from a backup.</source>
        <translation>该文件已损坏。请从备份中恢复。</translation>
    </message>
    <message>
        <source>An older Cyanotype is still running a workflow on &apos;%1&apos;, so the store cannot be upgraded yet. Wait for that run to end, or end its process, %2, and then resume it.</source>
        <translation>旧版 Cyanotype 仍在“%1”上运行工作流，因此暂时无法升级存储。请等待该运行结束，或结束其进程 %2 后再恢复。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no revision %2.</source>
        <translation>部署“%1”没有修订版 %2。</translation>
    </message>
    <message>
        <source>The workflow asked for a link from %1 to %2, which does not exist.</source>
        <translation>工作流请求了从 %1 到 %2 的链接，但该链接不存在。</translation>
    </message>
    <message>
        <source>The workflow asked for the operation %1, which %2 does not have.</source>
        <translation>工作流请求了操作 %1，但 %2 没有该操作。</translation>
    </message>
    <message>
        <source>The workflow&apos;s tasks wait for each other in a circle, or for one that does not exist.</source>
        <translation>工作流的任务互相循环等待，或在等待一个不存在的任务。</translation>
    </message>
    <message>
        <source>The update would no longer do just what its preview listed, so no instance was changed. Preview it again.</source>
        <translation>此更新的操作已与其预览所列不再一致，因此未更改任何实例。请重新预览。</translation>
    </message>
    <message>
        <source>An update has left %1 on revision %2, while revision %3 is in force. First finish it with &apos;cyano deployments update&apos;, or go back with its --to-revision.</source>
        <translation>某次更新使 %1 停留在修订版 %2，而当前生效的是修订版 %3。请先用“cyano deployments update”完成更新，或用其 --to-revision 回退。</translation>
    </message>
    <message>
        <source>It depends on %1, which is made again.</source>
        <translation>它依赖的 %1 将被重新创建。</translation>
    </message>
    <message>
        <source>It is now related to %1.</source>
        <translation>它现在与 %1 相关联。</translation>
    </message>
    <message>
        <source>It is no longer related to %1.</source>
        <translation>它不再与 %1 相关联。</translation>
    </message>
    <message>
        <source>%1 cannot change its container or host without being replaced. Update without --skip-reinstall.</source>
        <translation>%1 不经替换无法更换容器或主机。请不带 --skip-reinstall 进行更新。</translation>
    </message>
    <message>
        <source>The new blueprint does not have this node.</source>
        <translation>新蓝图中没有此节点。</translation>
    </message>
    <message>
        <source>It is forgotten without being uninstalled, so what it made stays behind.</source>
        <translation>它将被遗忘而不卸载，因此它创建的内容会遗留下来。</translation>
    </message>
    <message>
        <source>Its container %1 is replaced.</source>
        <translation>其容器 %1 将被替换。</translation>
    </message>
    <message>
        <source>Its target is removed.</source>
        <translation>其目标将被移除。</translation>
    </message>
    <message>
        <source>Its target is replaced.</source>
        <translation>其目标将被替换。</translation>
    </message>
    <message>
        <source>The new blueprint does not have this link.</source>
        <translation>新蓝图中没有此连接。</translation>
    </message>
    <message>
        <source>The relationship changes.</source>
        <translation>该关系有变化。</translation>
    </message>
    <message>
        <source>Its install did not finish.</source>
        <translation>其安装未完成。</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>它尚未安装。</translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation>它是新增的。</translation>
    </message>
    <message>
        <source>The link is new.</source>
        <translation>此连接是新增的。</translation>
    </message>
    <message>
        <source>Its check_drift reports a difference.</source>
        <translation>其 check_drift 报告了差异。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be installed, because its container &apos;%2&apos; would be skipped. Update without --skip-install and --skip-reinstall.</source>
        <translation>无法安装“%1”，因为其容器“%2”会被跳过。请不带 --skip-install 和 --skip-reinstall 进行更新。</translation>
    </message>
    <message>
        <source>An earlier update of it did not finish.</source>
        <translation>先前对它的更新未完成。</translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>已更改：%1。</translation>
    </message>
    <message>
        <source>It is on the list to reinstall.</source>
        <translation>它在重新安装列表中。</translation>
    </message>
    <message>
        <source>Its type changes.</source>
        <translation>其类型有变化。</translation>
    </message>
    <message>
        <source>Its container or host changes.</source>
        <translation>其容器或主机有变化。</translation>
    </message>
    <message>
        <source>It has no update operation.</source>
        <translation>它没有 update 操作。</translation>
    </message>
    <message>
        <source>A reinstall is forced.</source>
        <translation>已强制重新安装。</translation>
    </message>
    <message>
        <source>This host is deleted, and all the data on its disks is lost.</source>
        <translation>此主机将被删除，其磁盘上的所有数据都会丢失。</translation>
    </message>
    <message>
        <source>All of its resources are destroyed, and the data in them is lost.</source>
        <translation>其所有资源都将被销毁，其中的数据会丢失。</translation>
    </message>
    <message>
        <source>It is deleted, and all the data in it is lost.</source>
        <translation>它将被删除，其中的所有数据都会丢失。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; has no service, which needs systemd and either sudo without a password or lingering. It will not start with its host, and on a host with KillUserProcesses it ends at logout, as do the daemons that scripts start.</source>
        <translation>“%1”的代理没有服务；服务需要 systemd，以及免密码 sudo 或 lingering。它不会随主机启动；在启用 KillUserProcesses 的主机上，它和脚本启动的守护进程都会在注销时结束。</translation>
    </message>
    <message>
        <source>Run this on its host: %1</source>
        <translation>请在其主机上运行：%1</translation>
    </message>
    <message>
        <source>Run this on %1: %2</source>
        <translation>请在 %1 上运行：%2</translation>
    </message>
    <message>
        <source>Run this on %1 as %2: %3</source>
        <translation>请在 %1 上以 %2 身份运行：%3</translation>
    </message>
    <message>
        <source>It does not answer, and there is no login for its host.</source>
        <translation>它没有应答，且没有其主机的登录信息。</translation>
    </message>
    <message>
        <source>Its user may not stop the service, so the agent of &apos;%1&apos; keeps running until it is removed.</source>
        <translation>其用户无权停止该服务，因此“%1”的代理会继续运行，直到被移除。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is too old to show its log. &apos;cyano agents reinstall&apos; updates it.</source>
        <translation>“%1”的代理版本过旧，无法显示日志。“cyano agents reinstall”可更新它。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is not connected, and there is no login for its host. Its log is the file &apos;log&apos; in its folder there.</source>
        <translation>“%1”的代理未连接，且没有其主机的登录信息。其日志是该主机上代理文件夹中的文件“log”。</translation>
    </message>
    <message>
        <source>The log of &apos;%1&apos; cannot be read. %2</source>
        <translation>无法读取“%1”的日志。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a Windows host, which is reached by WinRM and not by SSH.</source>
        <translation>“%1”是 Windows 主机，通过 WinRM 而非 SSH 访问。</translation>
    </message>
    <message>
        <source>There is no login for &apos;%1&apos;. Its agent dials back, and its agent_config gives no address, user and key or password.</source>
        <translation>没有“%1”的登录信息。其代理采用回连方式，且 agent_config 未给出地址、用户以及密钥或密码。</translation>
    </message>
    <message>
        <source>Waiting for cloud-init to finish.</source>
        <translation>正在等待 cloud-init 完成。</translation>
    </message>
    <message>
        <source>cloud-init reported an error on &apos;%1&apos;. See /var/log/cloud-init-output.log there.</source>
        <translation>cloud-init 在“%1”上报告了错误。请查看该主机上的 /var/log/cloud-init-output.log。</translation>
    </message>
    <message>
        <source>cloud-init has not finished on &apos;%1&apos; in %2 s, so the install goes on beside it. agent_config.extra.cloud_init_timeout sets that time.</source>
        <translation>“%1”上的 cloud-init 在 %2 秒内未完成，因此安装将与其同时进行。可用 agent_config.extra.cloud_init_timeout 设置该时间。</translation>
    </message>
    <message>
        <source>Or, if the host reaches this machine at %1:
%2</source>
        <translation>或者，如果主机通过 %1 访问本机：
%2</translation>
    </message>
    <message>
        <source>This is not the machine that the agent was installed on, so check where its address leads. If the host was rebuilt, &apos;cyano agents reinstall --accept-host-key&apos; trusts the new one.</source>
        <translation>这不是安装该代理的那台机器，请检查其地址指向何处。如果主机已重建，&apos;cyano agents reinstall --accept-host-key&apos; 会信任新主机。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not reinstalled. %2</source>
        <translation>“%1”的代理未能重新安装。%2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; does not dial back, so there is nothing to move.</source>
        <translation>“%1”的代理不回连，因此无需迁移。</translation>
    </message>
    <message>
        <source>There is no address to move to. Set one with &apos;cyano agents address&apos;.</source>
        <translation>没有可迁移到的地址。请用“cyano agents address”设置。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; cannot reach %2, so it keeps its present address. Check the route and the firewalls between them.</source>
        <translation>“%1”的代理无法访问 %2，因此保留现有地址。请检查两者之间的路由和防火墙。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; does not answer, and there is no login for its host, so it must be moved by hand.</source>
        <translation>“%1”的代理没有应答，且没有其主机的登录信息，因此必须手动迁移。</translation>
    </message>
    <message>
        <source>An operation is running on &apos;%1&apos;: %2. Wait for it, or stop it with &apos;cyano executions cancel --kill&apos;, and then accept the machine.</source>
        <translation>“%1”上正在运行操作：%2。请等待其结束，或用“cyano executions cancel --kill”停止它，然后再接受该机器。</translation>
    </message>
    <message>
        <source>Its unit %1 is still there, and does nothing. Root can disable and delete it.</source>
        <translation>其单元 %1 仍然存在，但不起作用。root 可以禁用并删除它。</translation>
    </message>
    <message>
        <source>Lingering, which was turned on for it, is still on. Unless other services need it, run &apos;loginctl disable-linger %1&apos; there.</source>
        <translation>为其开启的 lingering 仍处于开启状态。如果没有其他服务需要它，请在该主机上运行“loginctl disable-linger %1”。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was removed. %2</source>
        <translation>“%1”的代理已移除。%2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not found on its host. If another user installed it, its folder and its service are still there.</source>
        <translation>在主机上未找到“%1”的代理。如果它由其他用户安装，其文件夹和服务仍在那里。</translation>
    </message>
    <message>
        <source>Its folder, its service and the agent itself stay until they are removed by hand.</source>
        <translation>其文件夹、服务和代理本身会保留，直到手动移除。</translation>
    </message>
    <message>
        <source>It is not tried again until you validate it, since rejected logins lock the account.</source>
        <translation>在您验证它之前不会再次尝试，因为登录被拒会导致账户锁定。</translation>
    </message>
    <message>
        <source>%1 may still be running on &apos;%2&apos;, which did not confirm that it has ended.</source>
        <translation>%1 可能仍在“%2”上运行，该主机未确认它已结束。</translation>
    </message>
    <message>
        <source>%1 asked for a reboot, but &apos;%2&apos; has not gone down in %3 s.</source>
        <translation>%1 请求了重启，但“%2”在 %3 秒内没有关机。</translation>
    </message>
    <message>
        <source>Its agent answers, but has not taken up the operation in %1 s. &apos;cyano agents logs&apos; may say why.</source>
        <translation>其代理有应答，但在 %1 秒内没有接手该操作。“cyano agents logs”可能会说明原因。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not come back from the reboot that %2 asked for. %3 Resume the execution when it is up, and consider a longer reconnect_timeout.</source>
        <translation>“%1”在 %2 请求的重启之后没有恢复。%3 请在主机启动后继续该执行，并考虑调大 reconnect_timeout。</translation>
    </message>
    <message>
        <source>%1 was not started on &apos;%2&apos;. %3</source>
        <translation>%1 未在“%2”上启动。%3</translation>
    </message>
    <message>
        <source>The connection to &apos;%1&apos; was lost while %2 ran. %3 If it is still running, its host will soon end it.</source>
        <translation>%2 运行期间与“%1”的连接丢失。%3 如果它仍在运行，其主机很快会结束它。</translation>
    </message>
    <message>
        <source>These processes could not be ended, and are still running on &apos;%1&apos;: %2. End them there as root.</source>
        <translation>以下进程无法结束，仍在“%1”上运行：%2。请在该主机上以 root 身份结束它们。</translation>
    </message>
    <message>
        <source>These processes on &apos;%1&apos; were started through su, sudo or runuser while it ran, and may be its own: %2. If so, end them there as root.</source>
        <translation>“%1”上的这些进程是在脚本运行期间通过 su、sudo 或 runuser 启动的，可能属于该脚本：%2。如果是，请在该主机上以 root 身份结束它们。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be rebooted. Its user needs sudo without a password, or else give &apos;ctx reboot&apos; a command.</source>
        <translation>无法重启“%1”。其用户需要免密码的 sudo，或者请给“ctx reboot”提供一条命令。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be rebooted, because the command for that exited with status %2.</source>
        <translation>无法重启“%1”，因为重启命令以状态 %2 退出。</translation>
    </message>
    <message>
        <source>%1 was not started, because a script of an interrupted run is in the way.</source>
        <translation>%1 未启动，因为一次中断的运行留下的脚本仍在运行。</translation>
    </message>
    <message>
        <source>%1 cannot go on, because the agent&apos;s files on &apos;%2&apos; were deleted. It may have done part of its work.</source>
        <translation>%1 无法继续，因为“%2”上代理的文件已被删除。它可能已完成部分工作。</translation>
    </message>
    <message>
        <source>%1 cannot go on, because the disk that holds %2 on &apos;%3&apos; is full. Make room there, or choose another folder with %4.</source>
        <translation>%1 无法继续，因为“%3”上 %2 所在的磁盘已满。请腾出空间，或用 %4 选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot go on, because %2 on &apos;%3&apos; cannot be written (%4). Repair that, or choose another folder with %5.</source>
        <translation>%1 无法继续，因为无法写入“%3”上的 %2（%4）。请修复，或用 %5 选择其他文件夹。</translation>
    </message>
    <message>
        <source>its disk may have been full</source>
        <translation>其磁盘可能曾被写满</translation>
    </message>
    <message>
        <source>%1 cannot be run, because %2 on &apos;%3&apos; is mounted with noexec. Choose a folder that allows programs with %4.</source>
        <translation>无法运行 %1，因为“%3”上的 %2 以 noexec 方式挂载。请用 %4 选择允许运行程序的文件夹。</translation>
    </message>
    <message>
        <source>%1 needs Python 3.8 or later, and &apos;%2&apos; has no Python.</source>
        <translation>%1 需要 Python 3.8 或更高版本，而“%2”没有 Python。</translation>
    </message>
    <message>
        <source>%1 needs Python 3.8 or later, and &apos;%2&apos; has Python %3.</source>
        <translation>%1 需要 Python 3.8 或更高版本，而“%2”上是 Python %3。</translation>
    </message>
    <message>
        <source>Install it in an earlier operation, or give its path as CYANO_PYTHON in %1.</source>
        <translation>请在更早的操作中安装它，或在 %1 中用 CYANO_PYTHON 给出其路径。</translation>
    </message>
    <message>
        <source>Other users cannot run this download, because %1 on &apos;%2&apos; is mounted with noexec.</source>
        <translation>其他用户无法运行此下载，因为“%2”上的 %1 以 noexec 方式挂载。</translation>
    </message>
    <message>
        <source>Other users cannot read this download, because %1 on &apos;%2&apos; is full or cannot be written.</source>
        <translation>其他用户无法读取此下载，因为“%2”上的 %1 已满或无法写入。</translation>
    </message>
    <message>
        <source>Name another folder as TMPDIR in %1.</source>
        <translation>请在 %1 中用 TMPDIR 指定其他文件夹。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has rebooted.</source>
        <translation>“%1”已重启。</translation>
    </message>
    <message>
        <source>Rebooting &apos;%1&apos;.</source>
        <translation>正在重启“%1”。</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, the @ must be followed by an IP address of this machine, or by &apos;all&apos;.</source>
        <translation>在“%1”中，@ 之后必须是本机的 IP 地址或“all”。</translation>
    </message>
    <message>
        <source>%1 is a name, so say where to listen for it: write %2@ADDRESS with an address of this machine, or %2@all for every interface.</source>
        <translation>%1 是名称，因此请指明监听位置：写作 %2@ADDRESS（本机的某个地址），或写作 %2@all 以监听所有接口。</translation>
    </message>
    <message>
        <source>Nothing listens for agents that dial %1, because this machine does not have the address %2. If its address has changed, set the new one with &apos;cyano agents address&apos;, and then run &apos;cyano agents move&apos;. If %1 is forwarded here, write %1@ADDRESS with an address of this machine.</source>
        <translation>没有为回连 %1 的代理进行监听，因为本机没有地址 %2。如果本机地址已变更，请用“cyano agents address”设置新地址，然后运行“cyano agents move”。如果 %1 被转发到本机，请写作 %1@ADDRESS（本机的某个地址）。</translation>
    </message>
    <message>
        <source>%1 is not the machine that the agent of &apos;%2&apos; was installed on. Run the command on %3. If the host was rebuilt, &apos;cyano agents reinstall --accept-host-key&apos; lets another machine take its place.</source>
        <translation>%1 不是安装“%2”的代理的那台机器。请在 %3 上运行该命令。如果主机已重建，&apos;cyano agents reinstall --accept-host-key&apos; 可让另一台机器取代它。</translation>
    </message>
    <message>
        <source>No machine at %1 has been refused in this agent&apos;s place.</source>
        <translation>没有位于 %1 的机器因使用此代理的身份而被拒绝。</translation>
    </message>
    <message>
        <source>Only a script that runs on a host can reboot it. This one runs on this machine.</source>
        <translation>只有在主机上运行的脚本才能重启该主机。此脚本在本机上运行。</translation>
    </message>
    <message>
        <source>Write &apos;ctx reboot&apos;, or give it a whole command as one argument.</source>
        <translation>请写“ctx reboot”，或将整条命令作为一个参数传给它。</translation>
    </message>
    <message>
        <source>These processes belong to another user, and are still running on this machine: %1. End them with sudo.</source>
        <translation>以下进程属于其他用户，仍在本机上运行：%1。请用 sudo 结束它们。</translation>
    </message>
    <message>
        <source>%1 is mounted with noexec. Set TMPDIR and CYANO_HOME to folders that allow programs.</source>
        <translation>%1 以 noexec 方式挂载。请将 TMPDIR 和 CYANO_HOME 设为允许运行程序的文件夹。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is not installed. %2 Mend that, and run &apos;cyano agents reinstall&apos;.</source>
        <translation>“%1”的代理未安装。%2 请先解决该问题，再运行 &apos;cyano agents reinstall&apos;。</translation>
    </message>
    <message>
        <source>Updating the agent of &apos;%1&apos;.</source>
        <translation>正在更新“%1”的代理。</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not updated. %2</source>
        <translation>“%1”的代理未更新。%2</translation>
    </message>
    <message>
        <source>Its private key is deleted, and what trusts only that key can no longer be logged in to.</source>
        <translation>其私钥将被删除，仅信任该密钥的主机将无法再登录。</translation>
    </message>
    <message>
        <source>Its address is given up, and the new one may differ.</source>
        <translation>其地址将被释放，新地址可能不同。</translation>
    </message>
    <message>
        <source>This is not the machine that the deployment logged in to before, so check where its address leads. To trust the new key, remove the host&apos;s line from %1.</source>
        <translation>这不是该部署之前登录的那台机器，请检查其地址指向何处。要信任新密钥，请从 %1 中删除该主机所在的行。</translation>
    </message>
    <message>
        <source>Its login changes, and is checked. The resource stays as it is.</source>
        <translation>其登录信息已更改，将进行检查。资源保持不变。</translation>
    </message>
    <message>
        <source>Its size can only grow in place.</source>
        <translation>就地更新只能增大其容量。</translation>
    </message>
    <message>
        <source>These cannot be changed in place: %1.</source>
        <translation>以下各项无法就地更改：%1。</translation>
    </message>
    <message>
        <source>The resources that it is related to have changed.</source>
        <translation>与其相关联的资源已更改。</translation>
    </message>
    <message>
        <source>The server restarts to take its new flavor.</source>
        <translation>服务器将重启以应用新的规格。</translation>
    </message>
    <message>
        <source>Changed the %1: %2.</source>
        <translation>已更改 %1：%2。</translation>
    </message>
    <message>
        <source>The %1 has %2 GB, and could not be given %3 GB.</source>
        <translation>%1 的容量为 %2 GB，无法调整为 %3 GB。</translation>
    </message>
    <message>
        <source>Nova could not give the %1 the flavor %2.</source>
        <translation>Nova 无法将 %1 调整为规格 %2。</translation>
    </message>
    <message>
        <source>Terraform or its providers may still be running, and its state may lack what they last did.</source>
        <translation>Terraform 或其提供程序可能仍在运行，其状态中可能缺少它们最后所做的更改。</translation>
    </message>
    <message>
        <source>The backend lacks the state that an earlier run left in %1. Resume that run, or run refresh_terraform_resources, and then update.</source>
        <translation>后端缺少先前运行留在 %1 中的状态。请继续该运行或运行 refresh_terraform_resources，然后再更新。</translation>
    </message>
    <message>
        <source>Terraform would destroy %1, which the preview did not list, so nothing was applied. Update again, without --skip-drift-check, to see the whole plan.</source>
        <translation>Terraform 将销毁预览中未列出的 %1，因此未应用任何更改。请不带 --skip-drift-check 再次更新，以查看完整计划。</translation>
    </message>
    <message>
        <source>Cyanotype cannot run deployments on this operating system. Use a Cloudify manager, or Cyanotype on Linux.</source>
        <translation>Cyanotype 无法在此操作系统上运行部署。请使用 Cloudify Manager，或在 Linux 上使用 Cyanotype。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>其大小超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The server answered %1.</source>
        <translation>服务器返回了 %1。</translation>
    </message>
    <message>
        <source>The server did not finish answering within %1 s.</source>
        <translation>服务器未在 %1 秒内完成响应。</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>下载已取消。</translation>
    </message>
    <message>
        <source>Only SSH offers a terminal.</source>
        <translation>只有 SSH 提供终端。</translation>
    </message>
    <message>
        <source>the key needs a passphrase. Give it, or add the key to ssh-agent.</source>
        <translation>密钥需要口令。请提供口令，或将密钥添加到 ssh-agent。</translation>
    </message>
    <message>
        <source>the key was accepted, but the password was rejected.</source>
        <translation>密钥已被接受，但密码被拒绝。</translation>
    </message>
    <message>
        <source>the key was accepted, but the host wants a password as well.</source>
        <translation>密钥已被接受，但主机还要求提供密码。</translation>
    </message>
    <message>
        <source>These keys have a passphrase, and were not tried: %1. Add them with ssh-add.</source>
        <translation>以下密钥设有口令，因此未被尝试：%1。请用 ssh-add 添加它们。</translation>
    </message>
    <message>
        <source>no key or password is given, and neither ssh-agent nor ~/.ssh has a usable key.</source>
        <translation>未提供密钥或密码，ssh-agent 和 ~/.ssh 中也没有可用的密钥。</translation>
    </message>
    <message>
        <source>&apos;ssh -G&apos; did not read the SSH configuration in time.</source>
        <translation>“ssh -G”未能及时读取 SSH 配置。</translation>
    </message>
    <message>
        <source>&apos;ssh -G&apos; cannot read the SSH configuration: %1</source>
        <translation>“ssh -G”无法读取 SSH 配置：%1</translation>
    </message>
    <message>
        <source>That is neither a host&apos;s name nor an address.</source>
        <translation>这既不是主机名，也不是地址。</translation>
    </message>
    <message>
        <source>Its ProxyCommand needs ProxyUseFdpass, which is not supported.</source>
        <translation>其 ProxyCommand 需要 ProxyUseFdpass，但该选项不受支持。</translation>
    </message>
    <message>
        <source>The user&apos;s name is not safe to put in its ProxyCommand.</source>
        <translation>该用户名无法安全地放入其 ProxyCommand。</translation>
    </message>
    <message>
        <source>its host key %1 is revoked at %2. Give the host a new key.</source>
        <translation>其主机密钥 %1 已在 %2 中被吊销。请为该主机更换密钥。</translation>
    </message>
    <message>
        <source>its host key %1 is not the one at %2. Either the host was replaced, or another is posing as it. If it was replaced, run: %3</source>
        <translation>其主机密钥 %1 与 %2 中的不同。可能是主机已被更换，也可能是其他主机在冒充它。如果确已更换，请运行：%3</translation>
    </message>
    <message>
        <source>its host key %1 has no valid certificate from the authority at %2. Have it certified, or log in once with ssh to accept the key. %3</source>
        <translation>其主机密钥 %1 没有由 %2 中的证书颁发机构签发的有效证书。请为其签发证书，或用 ssh 登录一次以接受该密钥。%3</translation>
    </message>
    <message>
        <source>its host key %1 is not in known_hosts, and StrictHostKeyChecking is on. Check the key, and add it there as %2.</source>
        <translation>其主机密钥 %1 不在 known_hosts 中，且 StrictHostKeyChecking 已开启。请核对该密钥，并以 %2 为名将其加入。</translation>
    </message>
    <message>
        <source>Its jump hosts lead in a circle. Check ProxyJump in ~/.ssh/config.</source>
        <translation>其跳板机形成了循环。请检查 ~/.ssh/config 中的 ProxyJump。</translation>
    </message>
    <message>
        <source>To trust the new key, log in there once with ssh and accept it.</source>
        <translation>若要信任新密钥，请用 ssh 登录该主机一次并接受它。</translation>
    </message>
    <message>
        <source>its ProxyCommand did not reach it. %1</source>
        <translation>其 ProxyCommand 未能连接到它。%1</translation>
    </message>
    <message>
        <source>the host rejected as many keys and passwords as its MaxAuthTries allows. Give the right key in the blueprint, or as the IdentityFile in ~/.ssh/config, and check the user.</source>
        <translation>主机拒绝的密钥和密码次数已达到其 MaxAuthTries 上限。请在蓝图中或在 ~/.ssh/config 的 IdentityFile 中指定正确的密钥，并检查用户名。</translation>
    </message>
    <message>
        <source>Its ProxyCommand ended. %1</source>
        <translation>其 ProxyCommand 已结束。%1</translation>
    </message>
    <message>
        <source>Port %1 is not open either.</source>
        <translation>端口 %1 也未开放。</translation>
    </message>
    <message>
        <source>password rejected at %1. So that the account is not locked, it is not tried again before %2. Correct the password, or delete %3 to try at once.</source>
        <translation>密码于 %1 被拒绝。为避免账户被锁定，%2 之前不会再次尝试。请更正密码，或删除 %3 以立即重试。</translation>
    </message>
    <message>
        <source>A rehearsal runs no scripts, so it has nothing to reload.</source>
        <translation>演练不运行脚本，因此没有可重新加载的内容。</translation>
    </message>
    <message>
        <source>The execution %1 is paused, but nothing has failed. To reload, cancel it first.</source>
        <translation>执行 %1 已暂停，但没有操作失败。要重新加载，请先取消它。</translation>
    </message>
    <message>
        <source>These may still be running on their hosts, unless a later operation has run there: %1.</source>
        <translation>除非之后有操作在相应主机上运行过，否则这些操作可能仍在运行：%1。</translation>
    </message>
    <message>
        <source>To update it all the same, give --force.</source>
        <translation>若仍要更新，请指定 --force。</translation>
    </message>
    <message>
        <source>The deployment, its blueprint or the options have changed since the preview, so nothing was changed. Preview the update again.</source>
        <translation>部署、其蓝图或选项在预览之后发生了变化，因此未做任何更改。请重新预览此更新。</translation>
    </message>
    <message>
        <source>The blueprint&apos;s meaning has changed too, so nothing was reloaded.</source>
        <translation>蓝图的含义也已改变，因此未重新加载任何内容。</translation>
    </message>
    <message>
        <source>Undo that change, or update the deployment instead: cyano deployments update %1</source>
        <translation>请撤销该更改，或改为更新部署：cyano deployments update %1</translation>
    </message>
    <message>
        <source>%1 is no longer there. If it has moved, name the new place with &apos;cyano deployments update&apos;.</source>
        <translation>%1 已不存在。如果它已被移动，请用 &apos;cyano deployments update&apos; 指定新位置。</translation>
    </message>
    <message>
        <source>The blueprint has errors.</source>
        <translation>蓝图有错误。</translation>
    </message>
    <message>
        <source>There is nothing to reload: the folder is the same as the deployment&apos;s copy</source>
        <translation>没有可重新加载的内容：文件夹与部署的副本相同</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新加载 %1</translation>
    </message>
    <message>
        <source>The instances that are still on revision %1 keep their own version of %2.</source>
        <translation>仍处于修订版 %1 的实例将保留它们自己的 %2 版本。</translation>
    </message>
    <message>
        <source>The blueprint has no input &apos;%1&apos;.</source>
        <translation>蓝图没有输入“%1”。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no revision %2. Its latest is %3.</source>
        <translation>部署“%1”没有修订版 %2。最新的是 %3。</translation>
    </message>
    <message>
        <source>A manager does not pass on its agents&apos; logs. They are on their hosts.</source>
        <translation>管理器不提供其代理的日志。日志位于各自的主机上。</translation>
    </message>
    <message>
        <source>A manager keeps the logins of its hosts to itself.</source>
        <translation>管理器不对外提供其主机的登录信息。</translation>
    </message>
    <message>
        <source>A manager runs the files that were uploaded to it, and cannot reload them. To change them, use &apos;cyano deployments update&apos;.</source>
        <translation>管理器运行的是已上传的文件，无法重新加载。要更改它们，请使用 &apos;cyano deployments update&apos;。</translation>
    </message>
    <message>
        <source>The manager is previewing the update</source>
        <translation>管理器正在预览更新</translation>
    </message>
    <message>
        <source>The manager&apos;s other steps: %1</source>
        <translation>管理器的其他步骤：%1</translation>
    </message>
    <message>
        <source>Nothing was rolled back, and repeating the update finishes only its removals, though it reports success. Run the install workflow for the instances that are not started, and update with --reinstall-list for those that were still to be changed or linked.</source>
        <translation>没有回滚任何内容；重复此更新只会完成其中的移除，却仍报告成功。请对未启动的实例运行 install 工作流，并用 --reinstall-list 更新那些尚待更改或连接的实例。</translation>
    </message>
    <message>
        <source>The update cannot be forecast without the deployment&apos;s present blueprint. %1</source>
        <translation>没有该部署当前的蓝图，无法预测此更新。%1</translation>
    </message>
    <message>
        <source>The manager keeps the old default of the input &apos;%1&apos;. To take the new one, give --reset-input %1.</source>
        <translation>管理器会保留输入“%1”的旧默认值。要采用新值，请指定 --reset-input %1。</translation>
    </message>
    <message>
        <source>Cyanotype can forecast an update only on Cloudify 7 or later. Use &apos;cfy deployments update&apos;.</source>
        <translation>Cyanotype 只能在 Cloudify 7 或更高版本上预测更新。请使用“cfy deployments update”。</translation>
    </message>
    <message>
        <source>The last update did not finish.</source>
        <translation>上一次更新未完成。</translation>
    </message>
    <message>
        <source>Nothing is installed, yet the manager will install the new nodes and run the operations of changed links. Give --skip-install and --skip-uninstall.</source>
        <translation>尚未安装任何内容，但管理器仍会安装新节点并运行已更改连接的操作。请指定 --skip-install 和 --skip-uninstall。</translation>
    </message>
    <message>
        <source>The manager would fail to uninstall &apos;%1&apos;, since it looks for %2 in the new blueprint&apos;s folder. Keep that there for this update.</source>
        <translation>管理器将无法卸载“%1”，因为它会在新蓝图的文件夹中查找 %2。本次更新请将其保留在那里。</translation>
    </message>
    <message>
        <source>The manager stores the new values of &apos;%1&apos;, so no later update will reinstall it unless --reinstall-list names it.</source>
        <translation>管理器会存储“%1”的新值，因此除非 --reinstall-list 指定它，之后的更新都不会重新安装它。</translation>
    </message>
    <message>
        <source>The manager reinstalls &apos;%1&apos; without what it contains. Name these with --reinstall-list too: %2.</source>
        <translation>管理器会重新安装“%1”，但不包括其所含内容。请同时用 --reinstall-list 指定：%2。</translation>
    </message>
    <message>
        <source>If the update or the health check of &apos;%1&apos; fails, the manager reinstalls it, without what it contains, and reports success. --skip-reinstall prevents that.</source>
        <translation>如果“%1”的更新或健康检查失败，管理器会重新安装它（不包括其所含内容）并报告成功。--skip-reinstall 可避免这种情况。</translation>
    </message>
    <message>
        <source>The manager may update &apos;%1&apos; before &apos;%2&apos;, which it depends on, is ready. Change them in two updates.</source>
        <translation>管理器可能在“%1”所依赖的“%2”就绪之前更新它。请分两次更新来更改它们。</translation>
    </message>
    <message>
        <source>The manager does not refresh the capabilities that &apos;%1&apos; has copied from its deployment.</source>
        <translation>管理器不会刷新“%1”从其部署复制的能力。</translation>
    </message>
    <message>
        <source>The manager runs nothing for the changed relationships from &apos;%1&apos; to &apos;%2&apos;, and loses a link between them. Remove them all in one update, and add them in the next.</source>
        <translation>管理器不会为从“%1”到“%2”的已更改关系运行任何操作，并会丢失两者之间的一个连接。请在一次更新中将它们全部移除，再在下一次更新中添加。</translation>
    </message>
    <message>
        <source>With --skip-install, no later install on a manager establishes the link from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>使用 --skip-install 后，管理器上之后的安装都不会建立从“%1”到“%2”的连接。</translation>
    </message>
    <message>
        <source>During the reinstall, &apos;%1&apos; has both its old and its new links, so the manager runs operations for links that do not exist. Change its relationships in an update of their own.</source>
        <translation>重新安装期间，“%1”同时具有新旧连接，因此管理器会为不存在的连接运行操作。请在单独的一次更新中更改其关系。</translation>
    </message>
    <message>
        <source>Since the relationships of &apos;%1&apos; change, the manager keeps its link to only the first instance of &apos;%2&apos;.</source>
        <translation>由于“%1”的关系发生变化，管理器只会保留它与“%2”第一个实例的连接。</translation>
    </message>
    <message>
        <source>The manager may remove other instances of &apos;%1&apos; than those listed, and keeps the links to them. Use the scale workflow instead.</source>
        <translation>管理器移除的“%1”实例可能与所列的不同，并会保留指向它们的连接。请改用 scale 工作流。</translation>
    </message>
    <message>
        <source>The manager ignores the new number of instances of &apos;%1&apos;. Use the scale workflow.</source>
        <translation>管理器会忽略“%1”的新实例数。请使用 scale 工作流。</translation>
    </message>
    <message>
        <source>A manager&apos;s preview runs no check_drift, but its update does, for: %1. It reinstalls each, with all that it contains, if the check fails, or finds drift that no update operation can mend. --skip-drift-check prevents that.</source>
        <translation>管理器的预览不运行 check_drift，但其更新会对以下节点运行：%1。如果检查失败，或发现没有 update 操作可以修正的偏差，它会重新安装该节点及其所含的全部内容。--skip-drift-check 可避免这种情况。</translation>
    </message>
    <message>
        <source>A manager cannot change the type or container of &apos;%1&apos;. Give the node a new name, so that it is removed and added.</source>
        <translation>管理器无法更改“%1”的类型或容器。请为该节点取一个新名称，使其被移除后再添加。</translation>
    </message>
    <message>
        <source>A manager cannot change the properties of the relationship from &apos;%1&apos; to &apos;%2&apos;. Remove it in one update, and add it in the next.</source>
        <translation>管理器无法更改从“%1”到“%2”的关系的属性。请在一次更新中移除它，再在下一次更新中添加。</translation>
    </message>
    <message>
        <source>A manager cannot add, remove or change the group &apos;%1&apos;. That takes a new deployment.</source>
        <translation>管理器无法添加、移除或更改组“%1”。这需要新的部署。</translation>
    </message>
    <message>
        <source>The manager finds it changed.</source>
        <translation>管理器认为它已更改。</translation>
    </message>
    <message>
        <source>It is left alone if its check_drift reports no difference.</source>
        <translation>如果其 check_drift 未报告差异，则不会改动它。</translation>
    </message>
    <message>
        <source>The manager&apos;s steps: %1</source>
        <translation>管理器的步骤：%1</translation>
    </message>
    <message>
        <source>%1 no longer has revision %2 of &apos;%3&apos;, since its blueprint or the next one was deleted.</source>
        <translation>%1 已不再有“%3”的修订版 %2，因为其蓝图或下一个蓝图已被删除。</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已替换</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>已更新</translation>
    </message>
    <message>
        <source>relinked</source>
        <translation>已重新关联</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>已关联</translation>
    </message>
    <message>
        <source>unlinked</source>
        <translation>已解除关联</translation>
    </message>
    <message>
        <source>Only the newer version has it.</source>
        <translation>仅存在于较新版本中。</translation>
    </message>
    <message>
        <source>Only the older version has it.</source>
        <translation>仅存在于较旧版本中。</translation>
    </message>
    <message>
        <source>It has another type, so it cannot be changed in place.</source>
        <translation>其类型已不同，因此无法就地更改。</translation>
    </message>
    <message>
        <source>It is in another container, so it cannot be changed in place.</source>
        <translation>它位于另一个容器中，因此无法就地更改。</translation>
    </message>
    <message>
        <source>Only its relationships differ.</source>
        <translation>只有其关系不同。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>The new revision records it, and no instance is touched.</source>
        <translation>新修订版会记录它，不会改动任何实例。</translation>
    </message>
    <message>
        <source>Input&apos;s value</source>
        <translation>输入的值</translation>
    </message>
    <message>
        <source>Retry with My Edits</source>
        <translation>用我的修改重试</translation>
    </message>
    <message>
        <source>Its module&apos;s files or resources have changed.</source>
        <translation>其模块的文件或资源已更改。</translation>
    </message>
    <message>
        <source>Terraform destroys or replaces %1, and the data in them is lost.</source>
        <translation>Terraform 将销毁或替换 %1，其中的数据将丢失。</translation>
    </message>
    <message>
        <source>Its whole plan is known only when its turn comes. The update stops if that would destroy anything that is not listed here.</source>
        <translation>其完整计划要到轮到它时才能确定。如果该计划会销毁此处未列出的内容，更新将停止。</translation>
    </message>
    <message>
        <source>The blueprint in the folder differs in meaning from the revision in force. To apply it and its scripts: cyano deployments update %1</source>
        <translation>文件夹中的蓝图与当前生效的修订版含义不同。要应用它及其脚本：cyano deployments update %1</translation>
    </message>
    <message>
        <source>%1 is still on revision %2, so it ran that revision&apos;s copy of the files.</source>
        <translation>%1 仍处于修订版 %2，因此运行的是该修订版的文件副本。</translation>
    </message>
    <message>
        <source>%1 is no longer there. To mend a script, first name the blueprint&apos;s new place: cyano deployments update %2 -b FILE</source>
        <translation>%1 已不存在。要修正脚本，请先指定蓝图的新位置：cyano deployments update %2 -b FILE</translation>
    </message>
    <message>
        <source>To replace the failing script with the one in your folder: %1 --reload</source>
        <translation>要用您文件夹中的脚本替换失败的脚本：%1 --reload</translation>
    </message>
    <message>
        <source>A later uninstall may miss what the warnings above name. Type &apos;yes&apos; to go on:</source>
        <translation>之后的 uninstall 可能遗漏上述警告所指的内容。输入 &apos;yes&apos; 以继续：</translation>
    </message>
    <message>
        <source>Changed files: %1</source>
        <translation>已更改的文件：%1</translation>
    </message>
    <message>
        <source>An update of %1 did not finish. First finish it with &apos;cyano deployments update&apos;, or go back with its --to-revision.</source>
        <translation>%1 的更新未完成。请先用 &apos;cyano deployments update&apos; 完成它，或用其 --to-revision 回退。</translation>
    </message>
    <message>
        <source>To replace it instead, add: %1</source>
        <translation>若要改为替换它，请添加：%1</translation>
    </message>
    <message>
        <source>An update of %1 did not finish, and install will not finish it.</source>
        <translation>%1 的更新未完成，install 也不会完成它。</translation>
    </message>
    <message>
        <source>Finish it with &apos;cyano deployments update&apos;, or go back with its --to-revision.</source>
        <translation>请用 &apos;cyano deployments update&apos; 完成它，或用其 --to-revision 回退。</translation>
    </message>
    <message>
        <source>Revision %1&apos;s copy of %2 has failed, and the folder no longer has that file.</source>
        <translation>修订版 %1 中 %2 的副本运行失败，而文件夹中已没有该文件。</translation>
    </message>
    <message>
        <source>To replace the copy, put a mended file there and reload again.</source>
        <translation>要替换该副本，请在该位置放入修正后的文件并再次重新加载。</translation>
    </message>
    <message>
        <source>Reloaded %1 for the instances that are still on revision %2</source>
        <translation>已为仍处于修订版 %2 的实例重新加载 %1</translation>
    </message>
    <message>
        <source>To download:</source>
        <translation>将下载：</translation>
    </message>
    <message>
        <source>Nothing is run. A plugin&apos;s code is installed when a deployment first needs it.</source>
        <translation>不会运行任何内容。插件代码将在部署首次需要时安装。</translation>
    </message>
    <message>
        <source>Type &apos;yes&apos; to go on:</source>
        <translation>输入“yes”以继续：</translation>
    </message>
    <message>
        <source>Those plugins were not downloaded.</source>
        <translation>未下载这些插件。</translation>
    </message>
    <message>
        <source>%1 has all the plugins that it needs.</source>
        <translation>%1 所需的插件均已具备。</translation>
    </message>
    <message>
        <source>The catalogue has no plugin &apos;%1&apos;.</source>
        <translation>插件目录中没有插件“%1”。</translation>
    </message>
    <message>
        <source>See &apos;cyano plugins catalogue&apos;.</source>
        <translation>请参阅“cyano plugins catalogue”。</translation>
    </message>
    <message>
        <source>The catalogue has no version of %1 that matches &apos;%2&apos;. See &apos;cyano plugins catalogue %1&apos;, or add it with &apos;cyano plugins add&apos;.</source>
        <translation>插件目录中没有与“%2”匹配的 %1 版本。请参阅“cyano plugins catalogue %1”，或用“cyano plugins add”添加。</translation>
    </message>
    <message>
        <source>OLDEST DSL</source>
        <translation>最低 DSL</translation>
    </message>
    <message>
        <source>WAGON</source>
        <translation>WAGON</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>NEWEST</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>PURPOSE</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>On a terminal, do not ask before downloading.</source>
        <translation>在终端中下载前不询问。</translation>
    </message>
    <message>
        <source>Get the plugins that a blueprint needs, and write its lock file.</source>
        <translation>获取蓝图所需的插件，并写入其锁定文件。</translation>
    </message>
    <message>
        <source>Move the lock file on to the newest versions that the imports allow.</source>
        <translation>将锁定文件更新到导入项允许的最新版本。</translation>
    </message>
    <message>
        <source>List the official plugins, or the releases of one.</source>
        <translation>列出官方插件，或某个插件的各个版本。</translation>
    </message>
    <message>
        <source>Add an official plugin to this machine&apos;s library, from its makers.</source>
        <translation>从发布方获取官方插件并添加到本机的库。</translation>
    </message>
    <message>
        <source>%1 cannot be both the parent and its child.</source>
        <translation>%1 不能既是父级又是其子级。</translation>
    </message>
    <message>
        <source>Give either --preflight or --dry-run, not both.</source>
        <translation>--preflight 和 --dry-run 只能指定其一。</translation>
    </message>
    <message>
        <source>The pre-flight found no error. Nothing was run.</source>
        <translation>预检未发现错误。未运行任何内容。</translation>
    </message>
    <message>
        <source>Run it even if it is unavailable, or other deployments rely on this one. On a manager, also if another run is under way.</source>
        <translation>即使它不可用或有其他部署依赖此部署，也照常运行。在管理器上，即使另有运行正在进行也是如此。</translation>
    </message>
    <message>
        <source>Only list what would stop the install. Run and store nothing.</source>
        <translation>只列出会阻止安装的问题，不运行也不存储任何内容。</translation>
    </message>
    <message>
        <source>The %1 workflow, which a plugin had queued, has not succeeded. %2</source>
        <translation>由插件排入队列的 %1 工作流未成功。%2</translation>
    </message>
    <message>
        <source>Give either --python or --no-install, not both.</source>
        <translation>--python 和 --no-install 只能指定其一。</translation>
    </message>
    <message>
        <source>--python needs the path of an environment or of its interpreter.</source>
        <translation>--python 需要环境或其解释器的路径。</translation>
    </message>
    <message>
        <source>--%1 is only for this machine&apos;s library. Add --manager local to use that.</source>
        <translation>--%1 仅适用于本机的库。要使用本机的库，请加上 --manager local。</translation>
    </message>
    <message>
        <source>The code of %1 is installed already.</source>
        <translation>%1 的代码已安装。</translation>
    </message>
    <message>
        <source>Nothing was installed, since uv is missing. Install it yourself, give --install-uv to have it downloaded from its makers&apos; releases, or name a ready environment with --python.</source>
        <translation>缺少 uv，因此未安装任何内容。请自行安装，或指定 --install-uv 从其官方发布中下载，或用 --python 指定现成的环境。</translation>
    </message>
    <message>
        <source>The code of %1 is ready to run.</source>
        <translation>%1 的代码已可运行。</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>YAML only</source>
        <translation>仅 YAML</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Use this ready environment as it is, and build none.</source>
        <translation>按原样使用此现成环境，不另行构建。</translation>
    </message>
    <message>
        <source>The branch, tag or commit of a git repository.</source>
        <translation>git 仓库的分支、标签或提交。</translation>
    </message>
    <message>
        <source>Keep the plugin&apos;s code for later, and run none of it now.</source>
        <translation>保留插件代码供以后使用，现在不运行。</translation>
    </message>
    <message>
        <source>Change the code even under the deployments that use this version.</source>
        <translation>即使有部署正在使用此版本，也更改代码。</translation>
    </message>
    <message>
        <source>Add a plugin.yaml, folder, archive, wagon or git URL to the library, and install its code.</source>
        <translation>将 plugin.yaml、文件夹、压缩包、wagon 或 git URL 添加到库，并安装其代码。</translation>
    </message>
    <message>
        <source>Install on this machine the code of a plugin, or cloudify-common alone.</source>
        <translation>在本机安装插件的代码，或仅安装 cloudify-common。</translation>
    </message>
    <message>
        <source>Install it anew, even under the deployments that use it.</source>
        <translation>即使有部署正在使用，也重新安装。</translation>
    </message>
    <message>
        <source>Download uv if it is missing, without asking.</source>
        <translation>缺少 uv 时直接下载，不询问。</translation>
    </message>
    <message>
        <source>Remove a plugin and its code from the library.</source>
        <translation>从库中移除插件及其代码。</translation>
    </message>
    <message>
        <source>List a deployment&apos;s workflows, and whether each can be started now.</source>
        <translation>列出部署的工作流，以及各工作流现在能否启动。</translation>
    </message>
    <message>
        <source>In the child of %1:</source>
        <translation>在 %1 的子部署中：</translation>
    </message>
    <message>
        <source>With the inputs&apos; defaults, &apos;%1&apos; has no blueprint.</source>
        <translation>使用输入的默认值时，“%1”没有蓝图。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no blueprint.</source>
        <translation>“%1”没有蓝图。</translation>
    </message>
    <message>
        <source>The blueprint of &apos;%1&apos; has a problem.</source>
        <translation>“%1”的蓝图有问题。</translation>
    </message>
    <message>
        <source>The blueprint of &apos;%1&apos; has no input &apos;%2&apos;.</source>
        <translation>“%1”的蓝图没有输入“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives its blueprint no value for %2.</source>
        <translation>“%1”未向其蓝图提供 %2 的值。</translation>
    </message>
    <message>
        <source>Its inputs go under resource_config.deployment.inputs.</source>
        <translation>其输入应写在 resource_config.deployment.inputs 下。</translation>
    </message>
    <message>
        <source>It has an output of that name, but a parent sees only capabilities.</source>
        <translation>它有同名的输出，但父部署只能看到能力。</translation>
    </message>
    <message>
        <source>The blueprint of &apos;%1&apos; has no capability &apos;%2&apos;.</source>
        <translation>“%1”的蓝图没有能力“%2”。</translation>
    </message>
    <message>
        <source>The built-in utilities plugin is partial: it has only CloudConfig and RSAKey. Get the real one with &apos;cyano init BLUEPRINT&apos;, or add it with &apos;cyano plugins add&apos;.</source>
        <translation>内置的 utilities 插件并不完整，只有 CloudConfig 和 RSAKey。请用“cyano init BLUEPRINT”获取原版插件，或用“cyano plugins add”添加。</translation>
    </message>
    <message>
        <source>%1 runs on %2, and a child cannot use its parent&apos;s host. Select %2 as well.</source>
        <translation>%1 运行在 %2 上，而子部署不能使用父部署的主机。请同时选择 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 are not in the same container, and a Component can be in only one.</source>
        <translation>%1 和 %2 不在同一容器中，而 Component 只能位于一个容器中。</translation>
    </message>
    <message>
        <source>The %1 relationship from %2 to %3 runs operations, which need both ends in one deployment. Select both, or neither.</source>
        <translation>从 %2 到 %3 的 %1 关系会运行操作，这要求两端位于同一部署中。请同时选择两者，或都不选。</translation>
    </message>
    <message>
        <source>The %1 relationship from %2 to %3 tells a plugin what to use, which needs both ends in one deployment. Select both, or neither.</source>
        <translation>从 %2 到 %3 的 %1 关系用于告知插件使用什么，这要求两端位于同一部署中。请同时选择两者，或都不选。</translation>
    </message>
    <message>
        <source>The %1 relationship from %2 to %3 has properties, which would not mean the same for a Component. Select both, or neither.</source>
        <translation>从 %2 到 %3 的 %1 关系带有属性，这些属性对 Component 的含义会不同。请同时选择两者，或都不选。</translation>
    </message>
    <message>
        <source>The value at %1 needs a property of %2 before anything runs, and a child gives its values only once it is installed. Make that property an input first.</source>
        <translation>%1 处的值在运行之前就需要 %2 的某个属性，而子部署要在安装后才提供其值。请先将该属性提取为输入。</translation>
    </message>
    <message>
        <source>%1 reads a value that comes from %2 by way of the parent, which would have to know it before the child is made.</source>
        <translation>%1 读取的值经父部署来自 %2，父部署必须在创建子部署之前就知道该值。</translation>
    </message>
    <message>
        <source>A function at %1 has another as its argument, so what it reads is not known. Write its arguments out first.</source>
        <translation>%1 处的函数以另一个函数为参数，因此无法得知它读取什么。请先直接写出其参数。</translation>
    </message>
    <message>
        <source>A function at %1 reads every instance of %2, but each instance of %3 would have a child of its own. Select %3 as well.</source>
        <translation>%1 处的函数读取 %2 的所有实例，但 %3 的每个实例都会有自己的子部署。请同时选择 %3。</translation>
    </message>
    <message>
        <source>A function at %1 asks about the deployment, and would get the child&apos;s answer. Use an input there first.</source>
        <translation>%1 处的函数查询部署的信息，得到的将是子部署的结果。请先在该处改用输入。</translation>
    </message>
    <message>
        <source>The default of the input %1 reads %2. Write that function where the input is used first.</source>
        <translation>输入 %1 的默认值读取 %2。请先将该函数写到使用此输入的位置。</translation>
    </message>
    <message>
        <source>The group %1 would be split. Select %2 as well, or change the group.</source>
        <translation>组 %1 将被拆分。请同时选择 %2，或修改该组。</translation>
    </message>
    <message>
        <source>Select the nodes to extract.</source>
        <translation>请选择要提取的节点。</translation>
    </message>
    <message>
        <source>Correct the blueprint&apos;s errors first. %1: %2</source>
        <translation>请先更正蓝图中的错误。%1：%2</translation>
    </message>
    <message>
        <source>capability</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>A copy of its deployment&apos;s capabilities.</source>
        <translation>其部署的能力的副本。</translation>
    </message>
    <message>
        <source>Holds the id of its deployment.</source>
        <translation>保存其部署的 ID。</translation>
    </message>
    <message>
        <source>These nodes need something that cannot go with them. %1</source>
        <translation>这些节点需要的某些内容无法随之移动。%1</translation>
    </message>
    <message>
        <source>An imported file still needs these nodes. %1</source>
        <translation>某个导入的文件仍需要这些节点。%1</translation>
    </message>
    <message>
        <source>There is already a file called %1.</source>
        <translation>已存在名为 %1 的文件。</translation>
    </message>
    <message>
        <source>&apos;nodes&apos; must be a list of names.</source>
        <translation>“nodes”必须是名称列表。</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 已存在，未作更改。</translation>
    </message>
    <message>
        <source>CYANO_PLUGIN_MIRROR must be an http or https address with no password and no query.</source>
        <translation>CYANO_PLUGIN_MIRROR 必须是不含密码和查询参数的 http 或 https 地址。</translation>
    </message>
    <message>
        <source>Components are nested more deeply than the limit of %1.</source>
        <translation>Component 的嵌套深度超过了上限 %1。</translation>
    </message>
    <message>
        <source>There are more Components than the limit of %1.</source>
        <translation>Component 的数量超过了上限 %1。</translation>
    </message>
    <message>
        <source>%1 would be a Component of itself.</source>
        <translation>%1 将成为其自身的 Component。</translation>
    </message>
    <message>
        <source>It is not a zip or tar file. For a YAML file, give its folder as blueprint_archive and its name as main_file_name.</source>
        <translation>它不是 zip 或 tar 文件。对于 YAML 文件，请将其文件夹填入 blueprint_archive，将其名称填入 main_file_name。</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; in &apos;%2&apos;.</source>
        <translation>“%2”中没有“%1”。</translation>
    </message>
    <message>
        <source>Set main_file_name to one of: %1.</source>
        <translation>请将 main_file_name 设为以下之一：%1。</translation>
    </message>
    <message>
        <source>%1 has not been downloaded yet.</source>
        <translation>%1 尚未下载。</translation>
    </message>
    <message>
        <source>The blueprint at %1 cannot be read.</source>
        <translation>无法读取位于 %1 的蓝图。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is outside the blueprint&apos;s folder.</source>
        <translation>“%1”位于蓝图文件夹之外。</translation>
    </message>
    <message>
        <source>Move it into the folder, or add it to the library and give its id.</source>
        <translation>请将其移入该文件夹，或将其添加到库并指定其 ID。</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; in the blueprint&apos;s folder.</source>
        <translation>蓝图文件夹中没有“%1”。</translation>
    </message>
    <message>
        <source>Which blueprint this is depends on &apos;%1&apos;, which is not known yet.</source>
        <translation>具体是哪个蓝图取决于“%1”，而其值尚未确定。</translation>
    </message>
    <message>
        <source>The Component names no blueprint.</source>
        <translation>该 Component 未指定蓝图。</translation>
    </message>
    <message>
        <source>Give a blueprint_archive, or the id of a blueprint in the library.</source>
        <translation>请指定 blueprint_archive，或库中某个蓝图的 ID。</translation>
    </message>
    <message>
        <source>%1 was unpacked from an archive, and is read-only. To change it, unpack the archive into the parent&apos;s folder, and give that as blueprint_archive.</source>
        <translation>%1 是从压缩包解出的，为只读。要修改它，请将压缩包解压到父蓝图的文件夹中，并将其填入 blueprint_archive。</translation>
    </message>
    <message>
        <source>What it needs could not be downloaded. uv said:
%1</source>
        <translation>无法下载所需内容。uv 的输出：
%1</translation>
    </message>
    <message>
        <source>Its environment could not be built. uv said:
%1</source>
        <translation>无法构建其环境。uv 的输出：
%1</translation>
    </message>
    <message>
        <source>uv was asked for the versions that the environment had before. To let it choose anew, give --replace.</source>
        <translation>已要求 uv 使用该环境之前的版本。要让它重新选择，请指定 --replace。</translation>
    </message>
    <message>
        <source>%1 is neither a Python interpreter nor an environment with bin/python in it.</source>
        <translation>%1 既不是 Python 解释器，也不是含有 bin/python 的环境。</translation>
    </message>
    <message>
        <source>uv, which builds plugins&apos; environments, is not installed.</source>
        <translation>未安装用于构建插件环境的 uv。</translation>
    </message>
    <message>
        <source>Building an environment with uv</source>
        <translation>正在用 uv 构建环境</translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation>%1 处没有文件夹。</translation>
    </message>
    <message>
        <source>the blueprint&apos;s plugin &apos;%1&apos;</source>
        <translation>蓝图的插件“%1”</translation>
    </message>
    <message>
        <source>The code of %1 is not in the library. Add its folder, archive, wagon or git URL with &apos;cyano plugins add&apos;.</source>
        <translation>库中没有 %1 的代码。请用“cyano plugins add”添加其文件夹、压缩包、wagon 或 git URL。</translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; you mean: %2.</source>
        <translation>请指明“%1”的版本：%2。</translation>
    </message>
    <message>
        <source>the plugin at %1</source>
        <translation>位于 %1 的插件</translation>
    </message>
    <message>
        <source>It gave no answer.</source>
        <translation>没有收到回应。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Warning: %1 cannot be loaded. %2</source>
        <translation>警告：无法加载 %1。%2</translation>
    </message>
    <message>
        <source>%1 does not run as Python 3. %2</source>
        <translation>%1 无法作为 Python 3 运行。%2</translation>
    </message>
    <message>
        <source>Loading the plugin&apos;s functions</source>
        <translation>正在加载插件的函数</translation>
    </message>
    <message>
        <source>Run &apos;cyano init %1&apos;.</source>
        <translation>请运行“cyano init %1”。</translation>
    </message>
    <message>
        <source>The lock file has %1, which this import does not allow.</source>
        <translation>锁定文件中是 %1，但此导入项不允许该版本。</translation>
    </message>
    <message>
        <source>The lock file has %1, which is not in the library.</source>
        <translation>锁定文件中有 %1，但库中没有。</translation>
    </message>
    <message>
        <source>The library got %1 without the lock file&apos;s checksum for its code.</source>
        <translation>库获取 %1 时未使用锁定文件中其代码的校验和。</translation>
    </message>
    <message>
        <source>The library&apos;s copy of %1 %2 has no files.</source>
        <translation>库中 %1 %2 的副本没有文件。</translation>
    </message>
    <message>
        <source>The library&apos;s %1 does not match the lock file&apos;s checksum for %2. To get the locked copy, run &apos;cyano plugins remove %1&apos; and then &apos;cyano init&apos;. To lock the library&apos;s copy, run &apos;cyano init&apos; with --upgrade.</source>
        <translation>库中的 %1 与锁定文件中 %2 的校验和不符。要获取锁定的副本，请先运行“cyano plugins remove %1”，再运行“cyano init”。要锁定库中的副本，请运行“cyano init”并加上 --upgrade。</translation>
    </message>
    <message>
        <source>%1 is not the file that was expected, and was not used. Its SHA-256 is %2 instead of %3.</source>
        <translation>%1 不是预期的文件，未予使用。其 SHA-256 为 %2，而非 %3。</translation>
    </message>
    <message>
        <source>%1 holds more than 1 GB or 100,000 files.</source>
        <translation>%1 的内容超过 1 GB 或 100,000 个文件。</translation>
    </message>
    <message>
        <source>Its git submodule %1 is missing, so some operations may fail. Add the plugin from its git URL or its wagon to get all of it.</source>
        <translation>缺少其 git 子模块 %1，某些操作可能失败。请通过其 git URL 或 wagon 添加插件以获取完整内容。</translation>
    </message>
    <message>
        <source>The wagon has no wheel of %1.</source>
        <translation>该 wagon 中没有 %1 的 wheel。</translation>
    </message>
    <message>
        <source>The wagon&apos;s wheel %1 is not for Python 3.11 on this machine. Add the plugin&apos;s manylinux-py311 wagon, or its source.</source>
        <translation>该 wagon 中的 wheel %1 不适用于本机的 Python 3.11。请添加插件的 manylinux-py311 wagon 或其源代码。</translation>
    </message>
    <message>
        <source>The wagon was not built for Python 3.11 on this machine, so the libraries that the plugin needs come from the package index instead.</source>
        <translation>该 wagon 不是为本机的 Python 3.11 构建的，因此插件所需的库将改从软件包索引获取。</translation>
    </message>
    <message>
        <source>These links lead out of the plugin&apos;s folder, and were left out: %1.</source>
        <translation>以下链接指向插件文件夹之外，已略过：%1。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>%1 is not an archive.</source>
        <translation>%1 不是压缩包。</translation>
    </message>
    <message>
        <source>The environment of %1 is gone: there is no %2.</source>
        <translation>%1 的环境已不存在：找不到 %2。</translation>
    </message>
    <message>
        <source>The environment of %1 is gone.</source>
        <translation>%1 的环境已不存在。</translation>
    </message>
    <message>
        <source>The code of %1 is not installed.</source>
        <translation>%1 的代码未安装。</translation>
    </message>
    <message>
        <source>The library has only the YAML of %1, and none of its code.</source>
        <translation>库中只有 %1 的 YAML，没有其代码。</translation>
    </message>
    <message>
        <source>Install it with &apos;%1&apos;, and add &apos;--python PATH&apos; to use a ready environment.</source>
        <translation>请用“%1”安装；要使用现成的环境，请加上“--python PATH”。</translation>
    </message>
    <message>
        <source>Add that version&apos;s folder, archive, wagon or git URL with &apos;cyano plugins add&apos;, or name an environment that has it with &apos;%1 --python PATH&apos;.</source>
        <translation>请用“cyano plugins add”添加该版本的文件夹、压缩包、wagon 或 git URL，或用“%1 --python PATH”指定含有它的环境。</translation>
    </message>
    <message>
        <source>The library had no version of %1 when the blueprint was read.</source>
        <translation>读取蓝图时，库中没有 %1 的任何版本。</translation>
    </message>
    <message>
        <source>Add it with &apos;cyano plugins add&apos;. A deployment that exists already then needs &apos;cyano deployments update&apos;.</source>
        <translation>请用“cyano plugins add”添加。已有的部署随后需要运行“cyano deployments update”。</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; has no code.</source>
        <translation>插件“%1”没有代码。</translation>
    </message>
    <message>
        <source>Its declaration needs a &apos;package_name&apos; that is in the library, or a &apos;source&apos; that is a URL or a folder in the blueprint&apos;s &apos;plugins&apos;.</source>
        <translation>其声明需要库中已有的“package_name”，或指向 URL 或蓝图“plugins”下某个文件夹的“source”。</translation>
    </message>
    <message>
        <source>If that address is gone, add the plugin from a folder, archive, wagon or git URL with &apos;cyano plugins add&apos;.</source>
        <translation>如果该地址已失效，请用“cyano plugins add”从文件夹、压缩包、wagon 或 git URL 添加插件。</translation>
    </message>
    <message>
        <source>There is no such file at %1.</source>
        <translation>%1 处没有该文件。</translation>
    </message>
    <message>
        <source>%1 was refused: %2 does not match the lock file&apos;s checksum. Add the copy that was locked with &apos;cyano plugins add&apos;.</source>
        <translation>已拒绝 %1：%2 与锁定文件中的校验和不符。请用“cyano plugins add”添加锁定的副本。</translation>
    </message>
    <message>
        <source>%1 describes %2 %3, and not %4.</source>
        <translation>%1 描述的是 %2 %3，而非 %4。</translation>
    </message>
    <message>
        <source>%1 %2 was removed from the library meanwhile.</source>
        <translation>%1 %2 在此期间已从库中移除。</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>Wrote %1, with no plugin to lock.</source>
        <translation>已写入 %1，没有需要锁定的插件。</translation>
    </message>
    <message>
        <source>Wrote %1, with %2.</source>
        <translation>已写入 %1，包含 %2。</translation>
    </message>
    <message>
        <source>Getting the plugins was cancelled.</source>
        <translation>已取消获取插件。</translation>
    </message>
    <message>
        <source>Downloading the YAML of %1…</source>
        <translation>正在下载 %1 的 YAML…</translation>
    </message>
    <message>
        <source>The lock file has no checksum for the code of %1.</source>
        <translation>锁定文件中没有 %1 代码的校验和。</translation>
    </message>
    <message>
        <source>Run &apos;cyano init&apos; again when online.</source>
        <translation>请在联网后再次运行“cyano init”。</translation>
    </message>
    <message>
        <source>Downloading the wagon of %1…</source>
        <translation>正在下载 %1 的 wagon…</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a branch, tag or commit.</source>
        <translation>“%1”不是分支、标签或提交。</translation>
    </message>
    <message>
        <source>Cloning %1</source>
        <translation>正在克隆 %1</translation>
    </message>
    <message>
        <source>%1 could not be checked out. %2</source>
        <translation>无法检出 %1。%2</translation>
    </message>
    <message>
        <source>Get it from its makers with &apos;cyano init BLUEPRINT&apos;, or add your own copy with &apos;cyano plugins add&apos;.</source>
        <translation>请用“cyano init BLUEPRINT”从发布方获取，或用“cyano plugins add”添加您自己的副本。</translation>
    </message>
    <message>
        <source>It is not in the catalogue. Add its plugin.yaml, folder, archive or wagon with &apos;cyano plugins add&apos;.</source>
        <translation>插件目录中没有它。请用“cyano plugins add”添加其 plugin.yaml、文件夹、压缩包或 wagon。</translation>
    </message>
    <message>
        <source>The library has %1.</source>
        <translation>库中有 %1。</translation>
    </message>
    <message>
        <source>It was installed already. Give --replace to install it anew.</source>
        <translation>它已安装。要重新安装，请指定 --replace。</translation>
    </message>
    <message>
        <source>You can add the plugin from a folder, archive, wagon or git URL of your choice with &apos;cyano plugins add&apos;.</source>
        <translation>您可以用“cyano plugins add”从自选的文件夹、压缩包、wagon 或 git URL 添加插件。</translation>
    </message>
    <message>
        <source>There is no Python package in %1.</source>
        <translation>%1 中没有 Python 包。</translation>
    </message>
    <message>
        <source>It was removed or changed while it was being installed.</source>
        <translation>它在安装过程中被移除或更改。</translation>
    </message>
    <message>
        <source>Nothing was installed for %1. %2</source>
        <translation>未为 %1 安装任何内容。%2</translation>
    </message>
    <message>
        <source>Cloudify&apos;s own library, cloudify-common, will be installed.</source>
        <translation>将安装 Cloudify 自己的库 cloudify-common。</translation>
    </message>
    <message>
        <source>The code of %1 is on this machine, and will be installed and run.</source>
        <translation>%1 的代码位于本机，将被安装并运行。</translation>
    </message>
    <message>
        <source>The code of %1 comes from %2, and will be installed and run if it is on this machine.</source>
        <translation>%1 的代码来自 %2，如果本机已有，将被安装并运行。</translation>
    </message>
    <message>
        <source>The code of %1 will be downloaded from %2, installed and run.</source>
        <translation>将从 %2 下载 %1 的代码，然后安装并运行。</translation>
    </message>
    <message>
        <source>Cyanotype was started offline, so nothing is downloaded. This needs uv, Python 3.11 and local wheels, or else a ready environment.</source>
        <translation>Cyanotype 以离线方式启动，因此不会下载任何内容。这需要 uv、Python 3.11 和本地 wheel，或者现成的环境。</translation>
    </message>
    <message>
        <source>uv will download the Python packages that are needed from %1, or from where its own settings say. If this machine has no Python 3.11, uv will download that from its makers&apos; releases.</source>
        <translation>uv 将从 %1 或其自身设置指定的位置下载所需的 Python 包。如果本机没有 Python 3.11，uv 将从其官方发布中下载。</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>未添加 %1。%2</translation>
    </message>
    <message>
        <source>Its code was left out. %1</source>
        <translation>已略过其代码。%1</translation>
    </message>
    <message>
        <source>It replaces the YAML of an earlier copy of the same version, and keeps its code.</source>
        <translation>它会替换同一版本先前副本的 YAML，并保留其代码。</translation>
    </message>
    <message>
        <source>Its code is kept, but is not installed. %1</source>
        <translation>其代码已保留，但未安装。%1</translation>
    </message>
    <message>
        <source>Install it later with &apos;cyano plugins install %1&apos;.</source>
        <translation>以后可用“cyano plugins install %1”安装。</translation>
    </message>
    <message>
        <source>The library&apos;s %1 %2 has other code than was expected.</source>
        <translation>库中 %1 %2 的代码与预期不符。</translation>
    </message>
    <message>
        <source>%1 Mend it, or delete it and run &apos;cyano init&apos; again.</source>
        <translation>%1 请修正它，或将其删除后再次运行“cyano init”。</translation>
    </message>
    <message>
        <source>A newer Cyanotype wrote it. Upgrade to use it.</source>
        <translation>它由更新版本的 Cyanotype 写入。请升级后再使用。</translation>
    </message>
    <message>
        <source>It lacks its &apos;format&apos; or its &apos;plugins&apos;.</source>
        <translation>它缺少“format”或“plugins”。</translation>
    </message>
    <message>
        <source>Its plugin number %1 is malformed.</source>
        <translation>其中第 %1 个插件的格式有误。</translation>
    </message>
    <message>
        <source>It lists %1 twice.</source>
        <translation>其中 %1 出现了两次。</translation>
    </message>
    <message>
        <source>The lock file %1 cannot be read.</source>
        <translation>无法读取锁定文件 %1。</translation>
    </message>
    <message>
        <source>The makers of %1 publish no wagon that runs here. You can design with it, and to deploy, add its source with &apos;cyano plugins add&apos;.</source>
        <translation>%1 的发布方没有发布可在本机运行的 wagon。您可以用它进行设计；要部署，请用“cyano plugins add”添加其源代码。</translation>
    </message>
    <message>
        <source>The plugins of the Component &apos;%1&apos; are not known. %2</source>
        <translation>无法得知 Component“%1”的插件。%2</translation>
    </message>
    <message>
        <source>No version of %1 in the catalogue or the library matches all of its imports: %2. Change them, or add such a version with &apos;cyano plugins add&apos;.</source>
        <translation>插件目录和库中都没有同时匹配所有导入项的 %1 版本：%2。请修改导入项，或用“cyano plugins add”添加这样的版本。</translation>
    </message>
    <message>
        <source>%1 needs %2. Raise the blueprint&apos;s tosca_definitions_version.</source>
        <translation>%1 需要 %2。请提高蓝图的 tosca_definitions_version。</translation>
    </message>
    <message>
        <source>%1 needs %2, so this blueprint gets %3. For the newer one, raise its tosca_definitions_version and run &apos;cyano init&apos; with --upgrade.</source>
        <translation>%1 需要 %2，因此此蓝图使用 %3。要使用较新版本，请提高其 tosca_definitions_version，然后运行“cyano init”并加上 --upgrade。</translation>
    </message>
    <message>
        <source>The lock file has %1, which is not in the catalogue. Add it with &apos;cyano plugins add %2&apos;.</source>
        <translation>锁定文件中有 %1，但插件目录中没有。请用“cyano plugins add %2”添加。</translation>
    </message>
    <message>
        <source>%1: its YAML and its wagon, from %2</source>
        <translation>%1：其 YAML 和 wagon，来自 %2</translation>
    </message>
    <message>
        <source>%1: its YAML, from %2</source>
        <translation>%1：其 YAML，来自 %2</translation>
    </message>
    <message>
        <source>%1: its wagon, from %2</source>
        <translation>%1：其 wagon，来自 %2</translation>
    </message>
    <message>
        <source>%1 is in the library already.</source>
        <translation>%1 已在库中。</translation>
    </message>
    <message>
        <source>The wagon %1 has no plugin.yaml of its own inside or beside it. Name one with &apos;cyano plugins add WAGON -y FILE&apos;.</source>
        <translation>wagon %1 的内部和旁边都没有它自己的 plugin.yaml。请用“cyano plugins add WAGON -y FILE”指定。</translation>
    </message>
    <message>
        <source>Another program is changing the library&apos;s plugins. If none is, delete %1.</source>
        <translation>另一个程序正在更改库中的插件。如果并非如此，请删除 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be removed, since these deployments use it: %2. Uninstall them, or update them to another version.</source>
        <translation>无法移除 %1，因为以下部署正在使用它：%2。请卸载这些部署，或将其更新到其他版本。</translation>
    </message>
    <message>
        <source>That would change the code of %1 under these deployments: %2. Add it as another version with --plugin-version, or give --replace to have them run the new code.</source>
        <translation>这会更改以下部署正在使用的 %1 代码：%2。请用 --plugin-version 将其添加为另一个版本，或指定 --replace 让它们运行新代码。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is running with %2. Replace the plugin once it has ended.</source>
        <translation>部署“%1”正在使用 %2 运行。请在其结束后再替换插件。</translation>
    </message>
    <message>
        <source>These deployments now run the new code: %1.</source>
        <translation>以下部署现在运行新代码：%1。</translation>
    </message>
    <message>
        <source>Installing was cancelled.</source>
        <translation>已取消安装。</translation>
    </message>
    <message>
        <source>%1 took too long, and was stopped.</source>
        <translation>%1 耗时过长，已被停止。</translation>
    </message>
    <message>
        <source>%1 failed, and gave no reason.</source>
        <translation>%1 失败，且未给出原因。</translation>
    </message>
    <message>
        <source>Install uv as https://docs.astral.sh/uv/ describes, or name a ready environment with --python.</source>
        <translation>请按照 https://docs.astral.sh/uv/ 的说明安装 uv，或用 --python 指定现成的环境。</translation>
    </message>
    <message>
        <source>uv, which builds plugins&apos; environments, is not installed. It will be downloaded from %1, checked against its SHA-256, and kept in %2.</source>
        <translation>未安装用于构建插件环境的 uv。将从 %1 下载，校验其 SHA-256，并保存在 %2。</translation>
    </message>
    <message>
        <source>There is no program called uv in %1.</source>
        <translation>%1 中没有名为 uv 的程序。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>The deployment %1 has no capability &apos;%2&apos;.</source>
        <translation>部署 %1 没有能力“%2”。</translation>
    </message>
    <message>
        <source>That is the capability &apos;%1&apos; of the deployment %2.</source>
        <translation>这是部署 %2 的能力“%1”。</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; is null. It comes from %2, in the deployment %3.</source>
        <translation>输入“%1”为 null。它来自部署 %3 中的 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a value now, but had none when %2 passed it on.</source>
        <translation>“%1”现在有值，但在 %2 传递它时还没有。</translation>
    </message>
    <message>
        <source>the workflow of the execution %1</source>
        <translation>执行 %1 的工作流</translation>
    </message>
    <message>
        <source>The workflow&apos;s graph puts it first</source>
        <translation>工作流的图将它排在前面</translation>
    </message>
    <message>
        <source>The run ended before %1 could finish.</source>
        <translation>运行在 %1 完成之前已结束。</translation>
    </message>
    <message>
        <source>%1 waits for the workflow&apos;s own code to start it.</source>
        <translation>%1 正在等待工作流自身的代码启动它。</translation>
    </message>
    <message>
        <source>The deployment has no copy of the blueprint that the Component names now. Take one with &apos;cyano deployments update&apos;.</source>
        <translation>部署中没有该 Component 现在指定的蓝图的副本。请用“cyano deployments update”获取。</translation>
    </message>
    <message>
        <source>A Component&apos;s labels must be a list with one key and value in each item.</source>
        <translation>Component 的标签必须是列表，每项含一个键和一个值。</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; holds a secret, and labels are stored in clear.</source>
        <translation>标签“%1”含有机密，而标签以明文存储。</translation>
    </message>
    <message>
        <source>A Component&apos;s inputs must be a mapping.</source>
        <translation>Component 的输入必须是映射。</translation>
    </message>
    <message>
        <source>Queued the %1 workflow, to run when this one has succeeded (execution %2).</source>
        <translation>已将 %1 工作流排入队列，将在当前工作流成功后运行（执行 %2）。</translation>
    </message>
    <message>
        <source>What %1 gives looks like a function, so it is not passed to another deployment.</source>
        <translation>%1 给出的值看起来像函数，因此不会传给其他部署。</translation>
    </message>
    <message>
        <source>Declare it with a &apos;package_name&apos; and add that with &apos;cyano plugins add&apos;, put its Python source in the blueprint&apos;s plugins folder, or map these operations to scripts.</source>
        <translation>请用“package_name”声明它并用“cyano plugins add”添加，或将其 Python 源代码放入蓝图的 plugins 文件夹，或将这些操作映射到脚本。</translation>
    </message>
    <message>
        <source>On the command line, --force runs it all the same.</source>
        <translation>在命令行中，可用 --force 强制运行。</translation>
    </message>
    <message>
        <source>The workflow goes on past this failure</source>
        <translation>工作流会忽略此失败并继续</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; is not available now.</source>
        <translation>工作流“%1”当前不可用。</translation>
    </message>
    <message>
        <source>An earlier scale-out of &apos;%1&apos; did not finish. Run the install workflow to finish it, or the scale workflow with abort_started to remove its instances.</source>
        <translation>“%1”先前的扩容未完成。请运行 install 工作流来完成它，或运行带 abort_started 的 scale 工作流来移除其实例。</translation>
    </message>
    <message>
        <source>The number of instances of &apos;%1&apos; must be a whole number, and at least 0.</source>
        <translation>“%1”的实例数必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>A script on a host can ask only about its own deployment.</source>
        <translation>主机上的脚本只能查询自己的部署。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; was not found.</source>
        <translation>未找到部署“%1”。</translation>
    </message>
    <message>
        <source>Labels must be a list, each with one key and one text.</source>
        <translation>标签必须是列表，每项含一个键和一段文本。</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; would show a secret.</source>
        <translation>标签“%1”会暴露机密。</translation>
    </message>
    <message>
        <source>Only its own workflows can change the deployment &apos;%1&apos;.</source>
        <translation>部署“%1”只能由其自己的工作流更改。</translation>
    </message>
    <message>
        <source>%1 cannot change &apos;%2&apos;.</source>
        <translation>%1 不能更改“%2”。</translation>
    </message>
    <message>
        <source>%1 is refused: a plugin cannot create, update, group or delete deployments here. Use a Component node, or a Cloudify Manager.</source>
        <translation>已拒绝 %1：插件在此不能创建、更新、分组或删除部署。请使用 Component 节点或 Cloudify Manager。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a range of times.</source>
        <translation>“%1”不是时间范围。</translation>
    </message>
    <message>
        <source>A script on a host can ask only about its own execution.</source>
        <translation>主机上的脚本只能查询自己的执行。</translation>
    </message>
    <message>
        <source>The execution %1 is queued until this one has ended, so waiting for it here would never end.</source>
        <translation>执行 %1 要排队到当前执行结束，因此在此等待它将永无止境。</translation>
    </message>
    <message>
        <source>The execution &apos;%1&apos; was not found.</source>
        <translation>未找到执行“%1”。</translation>
    </message>
    <message>
        <source>A workflow&apos;s parameters must be a dictionary.</source>
        <translation>工作流的参数必须是字典。</translation>
    </message>
    <message>
        <source>%1 is refused for the deployment &apos;%2&apos;: a plugin can start a workflow only on its own. Use a Component or SharedResource node, or a Cloudify Manager.</source>
        <translation>已拒绝对部署“%2”的 %1：插件只能在自己的部署上启动工作流。请使用 Component 或 SharedResource 节点，或 Cloudify Manager。</translation>
    </message>
    <message>
        <source>%1 with &apos;%2&apos; needs a Cloudify Manager.</source>
        <translation>带“%2”的 %1 需要 Cloudify Manager。</translation>
    </message>
    <message>
        <source>At most %1 executions can be queued.</source>
        <translation>最多只能有 %1 个执行排队。</translation>
    </message>
    <message>
        <source>The blueprint &apos;%1&apos; was not found. Only the deployment&apos;s own can be read.</source>
        <translation>未找到蓝图“%1”。只能读取部署自己的蓝图。</translation>
    </message>
    <message>
        <source>The resource &apos;%1&apos; was not found.</source>
        <translation>未找到资源“%1”。</translation>
    </message>
    <message>
        <source>A script on a host can reach only its own instance and those that its relationships lead to, and &apos;%1&apos; is not one of them.</source>
        <translation>主机上的脚本只能访问自己的实例及其关系所指向的实例，“%1”不在其中。</translation>
    </message>
    <message>
        <source>The node instance &apos;%1&apos; was not found.</source>
        <translation>未找到节点实例“%1”。</translation>
    </message>
    <message>
        <source>Node instance update conflict: these runtime properties of %1 have changed since they were read: %2.</source>
        <translation>节点实例更新冲突：%1 的以下运行时属性在读取后已被更改：%2。</translation>
    </message>
    <message>
        <source>A script on a host cannot change an instance&apos;s state.</source>
        <translation>主机上的脚本不能更改实例的状态。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a state of a node instance.</source>
        <translation>“%1”不是节点实例的状态。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to the deployment &apos;%2&apos;, which only its own workflows can change.</source>
        <translation>“%1”属于部署“%2”，该部署只能由其自己的工作流更改。</translation>
    </message>
    <message>
        <source>Runtime properties must be a dictionary.</source>
        <translation>运行时属性必须是字典。</translation>
    </message>
    <message>
        <source>%1 must be a whole number that is not negative.</source>
        <translation>%1 必须是非负整数。</translation>
    </message>
    <message>
        <source>%1 cannot be filtered by &apos;%2&apos;.</source>
        <translation>%1 不能按“%2”筛选。</translation>
    </message>
    <message>
        <source>The tenant &apos;%1&apos; was not found.</source>
        <translation>未找到租户“%1”。</translation>
    </message>
    <message>
        <source>The site &apos;%1&apos; was not found.</source>
        <translation>未找到站点“%1”。</translation>
    </message>
    <message>
        <source>A REST call needs a method, a path, a query and a body.</source>
        <translation>REST 调用需要方法、路径、查询参数和请求体。</translation>
    </message>
    <message>
        <source>The body of %1 is not JSON.</source>
        <translation>%1 的请求体不是 JSON。</translation>
    </message>
    <message>
        <source>A script on a host cannot call %1. Give it what it needs as an input, or run it with &apos;executor: central_deployment_agent&apos;.</source>
        <translation>主机上的脚本不能调用 %1。请将其所需内容作为输入传入，或用“executor: central_deployment_agent”运行它。</translation>
    </message>
    <message>
        <source>%1 needs a Cloudify Manager: Cyanotype does not answer it.</source>
        <translation>%1 需要 Cloudify Manager：Cyanotype 不响应此请求。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be changed, because the environment variable %2 supplies it.</source>
        <translation>无法更改机密“%1”，因为它由环境变量 %2 提供。</translation>
    </message>
    <message>
        <source>A provider of secrets needs a Cloudify Manager.</source>
        <translation>机密提供程序需要 Cloudify Manager。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; already exists.</source>
        <translation>机密“%1”已存在。</translation>
    </message>
    <message>
        <source>%1 imports %2, which the standard library of %3 does not have.</source>
        <translation>%1 导入了 %2，但 %3 的标准库中没有它。</translation>
    </message>
    <message>
        <source>Check the name. A plugin can use all of Cloudify&apos;s library, but a script only a part.</source>
        <translation>请检查名称。插件可以使用 Cloudify 的整个库，而脚本只能使用其中一部分。</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; cannot run on the agent of &apos;%2&apos;, which lacks Cloudify&apos;s own library.</source>
        <translation>插件“%1”无法在“%2”的代理上运行，该代理没有 Cloudify 自己的库。</translation>
    </message>
    <message>
        <source>To run it on this machine, give the operation &apos;executor: central_deployment_agent&apos;. Otherwise map it to a script, or deploy through a Cloudify Manager.</source>
        <translation>要在本机运行，请为该操作指定“executor: central_deployment_agent”。否则请将其映射到脚本，或通过 Cloudify Manager 部署。</translation>
    </message>
    <message>
        <source>The Component has no child. Heal it, or update the deployment, to make one.</source>
        <translation>该 Component 没有子部署。请对其执行自愈或更新部署来创建。</translation>
    </message>
    <message>
        <source>The client of &apos;%1&apos; names a Cloudify Manager.</source>
        <translation>“%1”的 client 指定了 Cloudify Manager。</translation>
    </message>
    <message>
        <source>Leave it out to use this machine, or deploy the blueprint through a manager.</source>
        <translation>去掉它即可使用本机，或通过管理器部署该蓝图。</translation>
    </message>
    <message>
        <source>The plugins that &apos;%1&apos; lists are not fetched.</source>
        <translation>不会获取“%1”列出的插件。</translation>
    </message>
    <message>
        <source>Its blueprint uses those in the library.</source>
        <translation>其蓝图使用库中的插件。</translation>
    </message>
    <message>
        <source>This machine cannot honour &apos;%1&apos; among the executions_start_args of &apos;%2&apos;.</source>
        <translation>本机不支持“%2”的 executions_start_args 中的“%1”。</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; exists already with another value, and is left as it is.</source>
        <translation>机密“%1”已存在且值不同，保持不变。</translation>
    </message>
    <message>
        <source>Its execution in &apos;%1&apos; is still ending.</source>
        <translation>它在“%1”中的执行仍在结束过程中。</translation>
    </message>
    <message>
        <source>Waiting for the %1 workflow of &apos;%2&apos; to end.</source>
        <translation>正在等待“%2”的 %1 工作流结束。</translation>
    </message>
    <message>
        <source>The %1 workflow of &apos;%2&apos; has not ended within the timeout of %3 s, and goes on. Resume this execution to wait for it again.</source>
        <translation>“%2”的 %1 工作流未在 %3 秒的时限内结束，仍在继续。恢复此执行即可再次等待它。</translation>
    </message>
    <message>
        <source>The capability &apos;%1&apos; of &apos;%2&apos; has no value. %3</source>
        <translation>“%2”的能力“%1”没有值。%3</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is not installed.</source>
        <translation>部署“%1”未安装。</translation>
    </message>
    <message>
        <source>A password&apos;s length must be from %1 to %2.</source>
        <translation>密码长度必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a count, or -1 for none.</source>
        <translation>“%1”必须是数量，或用 -1 表示不使用。</translation>
    </message>
    <message>
        <source>use_secret_if_exists needs a secret_name.</source>
        <translation>use_secret_if_exists 需要 secret_name。</translation>
    </message>
    <message>
        <source>The shared deployment &apos;%1&apos; has gone.</source>
        <translation>共享部署“%1”已不存在。</translation>
    </message>
    <message>
        <source>%1 ended while it imported the plugin</source>
        <translation>%1 在导入插件时退出</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; cannot run %2: %3.</source>
        <translation>插件“%1”无法运行 %2：%3。</translation>
    </message>
    <message>
        <source>Correct the name in the blueprint, or use a version of the plugin that has this function and all that it imports.</source>
        <translation>请更正蓝图中的名称，或使用含有此函数及其全部导入内容的插件版本。</translation>
    </message>
    <message>
        <source>%1 has no function %2</source>
        <translation>%1 没有函数 %2</translation>
    </message>
    <message>
        <source>The modification &apos;%1&apos; was not found.</source>
        <translation>未找到变更“%1”。</translation>
    </message>
    <message>
        <source>The modification &apos;%1&apos; has not ended yet.</source>
        <translation>变更“%1”尚未结束。</translation>
    </message>
    <message>
        <source>The modification cannot end while %1 is under way.</source>
        <translation>%1 正在进行时，变更无法结束。</translation>
    </message>
    <message>
        <source>The workflow would forget %1, which is still %2, so the instances stay. Remove them with the scale workflow.</source>
        <translation>工作流会删除 %1 的记录，但其状态仍为 %2，因此保留这些实例。请用 scale 工作流移除它们。</translation>
    </message>
    <message>
        <source>The modification &apos;%1&apos; has already ended.</source>
        <translation>变更“%1”已结束。</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; cannot be started: %2</source>
        <translation>无法启动插件“%1”：%2</translation>
    </message>
    <message>
        <source>The operation &apos;%1&apos; was not found.</source>
        <translation>未找到操作“%1”。</translation>
    </message>
    <message>
        <source>The task %1 failed: %2</source>
        <translation>任务 %1 失败：%2</translation>
    </message>
    <message>
        <source>The workflow&apos;s code did not end within %1 s of the cancel, so it is stopped.</source>
        <translation>工作流的代码在取消后 %1 秒内未结束，因此将其停止。</translation>
    </message>
    <message>
        <source>%1 is already being answered.</source>
        <translation>%1 已在处理中。</translation>
    </message>
    <message>
        <source>The %1 workflow cannot be resumed, because its code is not marked @workflow(resumable=True). Start it again instead.</source>
        <translation>无法恢复 %1 工作流，因为其代码未标记 @workflow(resumable=True)。请改为重新启动它。</translation>
    </message>
    <message>
        <source>The %1 workflow cannot be resumed, because it has stored no graph, and so would repeat its operations. Start it again instead.</source>
        <translation>无法恢复 %1 工作流，因为它没有存储图，恢复会重复其操作。请改为重新启动它。</translation>
    </message>
    <message>
        <source>The workflow&apos;s code did nothing for %1 s while no operation was running, so it was stopped. If it means to wait that long, set %2 to more seconds.</source>
        <translation>在没有操作运行的情况下，工作流的代码 %1 秒内毫无动作，因此已被停止。如果确实需要等待这么久，请将 %2 设为更大的秒数。</translation>
    </message>
    <message>
        <source>The workflow&apos;s code has cancelled it.</source>
        <translation>工作流的代码已将其取消。</translation>
    </message>
    <message>
        <source>The custom workflow &apos;%1&apos; cannot be rehearsed.</source>
        <translation>自定义工作流“%1”无法演练。</translation>
    </message>
    <message>
        <source>Its own code could change real things, which a rehearsal cannot prevent. To see each operation before it runs, start it for real with a breakpoint.</source>
        <translation>其自身的代码可能更改真实资源，演练无法阻止。要在每个操作运行前查看它，请设置断点后正式启动。</translation>
    </message>
    <message>
        <source>The workflow sent a task that names no operation.</source>
        <translation>工作流发送的任务未指定操作。</translation>
    </message>
    <message>
        <source>The workflow sent %1 while it was under way.</source>
        <translation>工作流在 %1 进行期间又发送了它。</translation>
    </message>
    <message>
        <source>Correct the name, or deploy through a Cloudify Manager.</source>
        <translation>请更正名称，或通过 Cloudify Manager 部署。</translation>
    </message>
    <message>
        <source>The Terraform plugin has no function %1.</source>
        <translation>Terraform 插件没有函数 %1。</translation>
    </message>
    <message>
        <source>It was cancelled before it began anything in &apos;%1&apos;.</source>
        <translation>它在“%1”中开始任何工作之前已被取消。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is busy with the %2 workflow.</source>
        <translation>部署“%1”正忙于 %2 工作流。</translation>
    </message>
    <message>
        <source>The %1 workflow was cancelled.</source>
        <translation>%1 工作流已取消。</translation>
    </message>
    <message>
        <source>In the deployment &apos;%1&apos;: %2</source>
        <translation>在部署“%1”中：%2</translation>
    </message>
    <message>
        <source>Which blueprint this is depends on &apos;%1&apos;, which is not known before the run.</source>
        <translation>具体是哪个蓝图取决于“%1”，而其值在运行前无法得知。</translation>
    </message>
    <message>
        <source>Write it out, or take it from an input.</source>
        <translation>请直接写出该值，或从输入中获取。</translation>
    </message>
    <message>
        <source>A deployment may have %1 levels of children, and %2 Components in all.</source>
        <translation>一个部署最多可有 %1 层子部署，共 %2 个 Component。</translation>
    </message>
    <message>
        <source>%1 would be a part of itself.</source>
        <translation>%1 将成为其自身的一部分。</translation>
    </message>
    <message>
        <source>In the Component &apos;%1&apos;: %2</source>
        <translation>在 Component“%1”中：%2</translation>
    </message>
    <message>
        <source>Give it under the Component&apos;s resource_config.deployment.inputs.</source>
        <translation>请在该 Component 的 resource_config.deployment.inputs 下提供。</translation>
    </message>
    <message>
        <source>It is a Component of that deployment, so run this there, or give --force.</source>
        <translation>它是那个部署的 Component，请在那里运行此命令，或指定 --force。</translation>
    </message>
    <message>
        <source>Uninstall that first, or give --force. An uninstall with &apos;-p recursive=true&apos; takes it along.</source>
        <translation>请先卸载那个部署，或指定 --force。带“-p recursive=true”的卸载会将其一并卸载。</translation>
    </message>
    <message>
        <source>Uninstall that first, or give --force.</source>
        <translation>请先卸载那个部署，或指定 --force。</translation>
    </message>
    <message>
        <source>Its inputs or labels change.</source>
        <translation>其输入或标签有变化。</translation>
    </message>
    <message>
        <source>No number is free for an id that begins with &apos;%1&apos;.</source>
        <translation>以“%1”开头的 ID 已没有可用的编号。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; already exists, and is not this Component&apos;s. Give the Component another deployment id, or none, or set auto_inc_suffix.</source>
        <translation>部署“%1”已存在，且不属于此 Component。请为 Component 指定其他部署 ID，或不指定，或设置 auto_inc_suffix。</translation>
    </message>
    <message>
        <source>The update would destroy %1, which its preview did not list. Preview it again.</source>
        <translation>更新将销毁 %1，但其预览中并未列出。请重新预览。</translation>
    </message>
    <message>
        <source>The child &apos;%1&apos; is running. Wait for it, or cancel its execution.</source>
        <translation>子部署“%1”正在运行。请等待，或取消其执行。</translation>
    </message>
    <message numerus="yes">
        <source>Its blueprint has %n nodes</source>
        <translation>
            <numerusform>其蓝图有 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Library blueprints</source>
        <translation>库中的蓝图</translation>
    </message>
    <message>
        <source>Blueprints in this folder</source>
        <translation>此文件夹中的蓝图</translation>
    </message>
    <message>
        <source>%1 holds no blueprint.</source>
        <translation>%1 中没有蓝图。</translation>
    </message>
    <message>
        <source>%1 is not a blueprint with nodes, so it cannot be a Component.</source>
        <translation>%1 不是含有节点的蓝图，因此不能作为 Component。</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Messaging</source>
        <translation>消息传递</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Deployments</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>The child of %1</source>
        <translation>%1 的子部署</translation>
    </message>
    <message>
        <source>Shared, as %1</source>
        <translation>共享，作为 %1</translation>
    </message>
    <message>
        <source>For its capabilities</source>
        <translation>使用其能力</translation>
    </message>
    <message>
        <source>As its environment</source>
        <translation>作为其环境</translation>
    </message>
    <message>
        <source>Shares it</source>
        <translation>共享它</translation>
    </message>
    <message>
        <source>It uses</source>
        <translation>它使用</translation>
    </message>
    <message>
        <source>It is used by</source>
        <translation>使用它的有</translation>
    </message>
    <message>
        <source>It is part of %1 in the deployment %2</source>
        <translation>它是部署 %2 中 %1 的一部分</translation>
    </message>
    <message>
        <source>The deployment %2 has to finish %1 first</source>
        <translation>部署 %2 必须先完成 %1</translation>
    </message>
    <message>
        <source>The %1 of the deployment %2: %3</source>
        <translation>部署 %2 的 %1：%3</translation>
    </message>
    <message>
        <source>In the new child of %1</source>
        <translation>在 %1 的新子部署中</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Path or URL of a plugin.yaml, folder, archive, wagon or git repository</source>
        <translation>plugin.yaml、文件夹、压缩包、wagon 或 git 仓库的路径或 URL</translation>
    </message>
    <message>
        <source>It now names another deployment than &apos;%1&apos;.</source>
        <translation>它现在指定的部署不再是“%1”。</translation>
    </message>
    <message>
        <source>Its child &apos;%1&apos; changes.</source>
        <translation>其子部署“%1”有变化。</translation>
    </message>
    <message>
        <source>It reads %1, whose child changes.</source>
        <translation>它读取 %1，而后者的子部署有变化。</translation>
    </message>
    <message>
        <source>The capabilities of &apos;%1&apos; have changed.</source>
        <translation>“%1”的能力已更改。</translation>
    </message>
    <message>
        <source>Rehearsal: it would join the deployment &apos;%1&apos; now</source>
        <translation>演练：此时将加入部署“%1”</translation>
    </message>
    <message>
        <source>The shared deployment &apos;%1&apos; does not exist. Install it first.</source>
        <translation>共享部署“%1”不存在。请先安装它。</translation>
    </message>
    <message>
        <source>The shared deployment &apos;%1&apos; is not installed. Install it first.</source>
        <translation>共享部署“%1”未安装。请先安装它。</translation>
    </message>
    <message>
        <source>The blueprint&apos;s folder plugins/%1 has no module &apos;%2&apos;.</source>
        <translation>蓝图的文件夹 plugins/%1 中没有模块“%2”。</translation>
    </message>
    <message>
        <source>Correct the name, or add the module.</source>
        <translation>请更正名称，或添加该模块。</translation>
    </message>
    <message>
        <source>A workflow can set the status of its own execution only.</source>
        <translation>工作流只能设置自己的执行的状态。</translation>
    </message>
    <message>
        <source>It is not built in, and its plugin &apos;%1&apos; has no code. Declare the plugin with a &apos;package_name&apos; and add that with &apos;cyano plugins add&apos;, or put its Python source in the blueprint&apos;s plugins folder.</source>
        <translation>它不是内置工作流，且其插件“%1”没有代码。请用“package_name”声明该插件并用“cyano plugins add”添加，或将其 Python 源代码放入蓝图的 plugins 文件夹。</translation>
    </message>
    <message>
        <source>In the on-demand deployment &apos;%1&apos;, which %2 uses:</source>
        <translation>在 %2 使用的按需部署“%1”中：</translation>
    </message>
    <message>
        <source>The deployment keeps no copy of these files, which hold the value of %1: %2</source>
        <translation>以下文件含有 %1 的值，因此部署不保留其副本：%2</translation>
    </message>
    <message>
        <source>If a script needs one, take the value out of it, or give the secret another value.</source>
        <translation>如果脚本需要其中某个文件，请从该文件中删除此值，或为机密设置其他值。</translation>
    </message>
    <message>
        <source>Run it on the deployment &apos;%1&apos;.</source>
        <translation>请在部署“%1”上运行它。</translation>
    </message>
    <message>
        <source>In the on-demand deployment of %1</source>
        <translation>在 %1 的按需部署中</translation>
    </message>
    <message>
        <source>In the child of %1</source>
        <translation>在 %1 的子部署中</translation>
    </message>
    <message>
        <source>Several children would have the id &apos;%1&apos;. Give each its own, or none, or set auto_inc_suffix.</source>
        <translation>多个子部署将使用同一 ID“%1”。请为每个子部署指定各自的 ID，或不指定，或设置 auto_inc_suffix。</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is stored, but nothing has run. Go on with &apos;cyano executions start install -d %1&apos;, or remove it with &apos;cyano deployments delete %1&apos;.</source>
        <translation>部署“%1”已保存，但尚未运行任何内容。请使用“cyano executions start install -d %1”继续，或使用“cyano deployments delete %1”将其移除。</translation>
    </message>
    <message>
        <source>If the fault is in the code of %1, mend it and add it again: %2</source>
        <translation>如果问题出在 %1 的代码中，请修正后重新添加：%2</translation>
    </message>
    <message>
        <source>None of the plugin&apos;s functions can be loaded. For %1, Python says: %2</source>
        <translation>插件的所有函数都无法加载。对于 %1，Python 报告：%2</translation>
    </message>
    <message>
        <source>%1 cannot import cloudify-common, without which no operation runs. Install version %2 there.</source>
        <translation>%1 无法导入 cloudify-common，缺少它任何操作都无法运行。请在该环境中安装 %2 版。</translation>
    </message>
    <message>
        <source>%1 has version %2 of the plugin, and not %3. Install that version there, or add its code with &apos;cyano plugins add&apos;.</source>
        <translation>%1 中的插件版本是 %2，而不是 %3。请在该环境中安装此版本，或用“cyano plugins add”添加其代码。</translation>
    </message>
    <message>
        <source>%1 could not load cloudify-common and the plugin. %2</source>
        <translation>%1 无法加载 cloudify-common 和插件。%2</translation>
    </message>
    <message>
        <source>Using the copy of %1 that was downloaded earlier</source>
        <translation>正在使用先前下载的 %1 的副本</translation>
    </message>
    <message>
        <source>Warning: the library&apos;s %1 comes from the wagon %2, whose checksum is not the lock file&apos;s. To get the locked one, run &apos;cyano plugins remove %1&apos; and then &apos;cyano init&apos;.</source>
        <translation>警告：库中的 %1 来自 wagon %2，其校验和与锁定文件不符。要获取锁定的 wagon，请先运行“cyano plugins remove %1”，再运行“cyano init”。</translation>
    </message>
    <message>
        <source>The library has only %1. If the locked code states another version than %2, add it with &apos;--plugin-version %2&apos;. To lock what the library has, run &apos;cyano init&apos; with --upgrade.</source>
        <translation>库中只有 %1。如果锁定的代码声明的版本不是 %2，请在添加时加上“--plugin-version %2”。要锁定库中现有的版本，请运行“cyano init”并加上 --upgrade。</translation>
    </message>
    <message>
        <source>Check that the plugin&apos;s environment has this module and all that it imports. To mend the plugin&apos;s code, add it again with &apos;cyano plugins add SOURCE --replace&apos;.</source>
        <translation>请检查插件的环境中是否有此模块及其导入的全部内容。要修正插件的代码，请用“cyano plugins add SOURCE --replace”重新添加。</translation>
    </message>
    <message>
        <source>Choose the machine with --from ADDRESS.</source>
        <translation>请用 --from ADDRESS 选择机器。</translation>
    </message>
    <message>
        <source>This address comes from CYANO_AGENT_ADDRESS, which overrides the stored setting.</source>
        <translation>此地址来自 CYANO_AGENT_ADDRESS，它优先于已保存的设置。</translation>
    </message>
    <message>
        <source>Go back to the loopback address, which only this machine can reach.</source>
        <translation>恢复为只有本机能访问的环回地址。</translation>
    </message>
    <message>
        <source>%1 has errors, so it cannot be compared. Correct the errors first.</source>
        <translation>%1 有错误，因此无法比较。请先更正错误。</translation>
    </message>
    <message>
        <source>Also report as errors the things that only a Cloudify Manager refuses.</source>
        <translation>将只有 Cloudify Manager 才会拒绝的内容也报告为错误。</translation>
    </message>
    <message>
        <source>Nothing was written, since other blueprints import a file that would change, and would break. Pass --force to change it all the same.</source>
        <translation>未写入任何内容，因为其他蓝图导入了将被更改的文件，会因此出错。若仍要更改，请指定 --force。</translation>
    </message>
    <message>
        <source>%1 has changed on disk meanwhile, so nothing was written. Run the command again.</source>
        <translation>%1 在此期间已在磁盘上更改，因此未写入任何内容。请重新运行该命令。</translation>
    </message>
    <message>
        <source>Change an imported file even if that breaks another blueprint that imports it.</source>
        <translation>即使会使导入该文件的其他蓝图出错，也更改被导入的文件。</translation>
    </message>
    <message>
        <source>Confirm that the cloud has moved: look for the resources where the login now leads.</source>
        <translation>确认云已迁移：在当前登录所指向的位置查找资源。</translation>
    </message>
    <message>
        <source>Delete it even if it has installed instances, or other deployments rely on it.</source>
        <translation>即使它仍有已安装的实例或有其他部署依赖它，也将其删除。</translation>
    </message>
    <message>
        <source>Purge every removed deployment.</source>
        <translation>彻底清除所有已移除的部署。</translation>
    </message>
    <message>
        <source>Purge it even if some of its resources may still exist.</source>
        <translation>即使它的部分资源可能仍然存在，也将其彻底清除。</translation>
    </message>
    <message>
        <source>Accept parameters that the workflow does not declare.</source>
        <translation>接受工作流未声明的参数。</translation>
    </message>
    <message>
        <source>Serve an editor as a language server, on standard input and output.</source>
        <translation>通过标准输入和输出，作为语言服务器为编辑器提供服务。</translation>
    </message>
    <message>
        <source>Changes nothing. Some editors always pass it.</source>
        <translation>没有任何作用。有些编辑器总会传入此选项。</translation>
    </message>
    <message>
        <source>Nothing was written, since the blueprint would have new errors. To write it anyway and mend them afterwards, add --force.</source>
        <translation>未写入任何内容，因为蓝图会出现新的错误。若要先写入再修正，请加上 --force。</translation>
    </message>
    <message>
        <source>Type &apos;yes&apos; to write these changes:</source>
        <translation>输入“yes”以写入这些更改：</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written, since something would be lost or changed. To accept that, add --yes.</source>
        <translation>未写入任何内容，因为有内容会丢失或改变。若可以接受，请加上 --yes。</translation>
    </message>
    <message>
        <source>Nothing was written, since %1 has changed meanwhile. Run the command again.</source>
        <translation>未写入任何内容，因为 %1 在此期间已更改。请重新运行该命令。</translation>
    </message>
    <message>
        <source>--to must be one of: %1.</source>
        <translation>--to 必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
    <message>
        <source>Migrated to %1. Files changed: %2.</source>
        <translation>已迁移到 %1。更改的文件：%2。</translation>
    </message>
    <message>
        <source>Move a blueprint to another version or dialect of the language, or of OpenStack&apos;s names.</source>
        <translation>将蓝图迁移到语言的另一版本或方言，或迁移到另一版本的 OpenStack 名称。</translation>
    </message>
    <message>
        <source>Show the changes, and write nothing.</source>
        <translation>显示更改，但不写入。</translation>
    </message>
    <message>
        <source>Write without asking, even if something would be lost.</source>
        <translation>即使有内容会丢失，也直接写入而不询问。</translation>
    </message>
    <message>
        <source>Write without asking, even if the blueprint would have new errors.</source>
        <translation>即使蓝图会出现新的错误，也直接写入而不询问。</translation>
    </message>
    <message>
        <source>cfy has profiles. Copy them with &apos;cyano profiles import&apos;.</source>
        <translation>cfy 中有连接配置。可用“cyano profiles import”复制。</translation>
    </message>
    <message>
        <source>Copy cfy&apos;s profiles, or one of them.</source>
        <translation>复制 cfy 的全部或某一个连接配置。</translation>
    </message>
    <message>
        <source>Show the log of a deployment that was removed.</source>
        <translation>显示已移除部署的日志。</translation>
    </message>
    <message>
        <source>Put a secret in the keyring, or on the manager.</source>
        <translation>将机密存入密钥环或管理器。</translation>
    </message>
    <message>
        <source>Delete a secret from the keyring, or from the manager.</source>
        <translation>从密钥环或管理器中删除机密。</translation>
    </message>
    <message>
        <source>Another command is using the deployment &apos;%1&apos;. Try again when that command has ended.</source>
        <translation>另一个命令正在使用部署“%1”。请在该命令结束后重试。</translation>
    </message>
    <message>
        <source>Make a module use the state that its backend holds now.</source>
        <translation>让模块使用其后端当前保存的状态。</translation>
    </message>
    <message>
        <source>--fingerprint needs the fingerprint that --preview printed.</source>
        <translation>--fingerprint 需要 --preview 输出的指纹。</translation>
    </message>
    <message>
        <source>Do not check for drift; compare only the blueprints.</source>
        <translation>不检查漂移，仅比较蓝图。</translation>
    </message>
    <message>
        <source>Go on even if uninstalling an instance fails.</source>
        <translation>即使卸载实例失败也继续。</translation>
    </message>
    <message>
        <source>Update it even if other deployments rely on it.</source>
        <translation>即使有其他部署依赖它，也进行更新。</translation>
    </message>
    <message>
        <source>The state folder %1 cannot be created, or belongs to someone else. Set CYANO_HOME to a folder of your own.</source>
        <translation>状态文件夹 %1 无法创建，或属于其他用户。请将 CYANO_HOME 设为您自己的文件夹。</translation>
    </message>
    <message>
        <source>Cyanotype does not know the property &apos;%1&apos; of &apos;%2&apos;.</source>
        <translation>Cyanotype 不认识“%2”的属性“%1”。</translation>
    </message>
    <message>
        <source>Dell&apos;s platform may have it. The known ones are %1.</source>
        <translation>Dell 的平台可能有此属性。已知的有 %1。</translation>
    </message>
    <message>
        <source>Cyanotype does not know the constraint &apos;%1&apos;, and does not check it.</source>
        <translation>Cyanotype 不认识约束“%1”，因此不会检查它。</translation>
    </message>
    <message>
        <source>Cyanotype does not know the key &apos;%1&apos; in &apos;%2&apos;, and ignores it.</source>
        <translation>Cyanotype 不认识“%2”中的键“%1”，将忽略它。</translation>
    </message>
    <message>
        <source>an endpoint&apos;s service tag</source>
        <translation>端点的服务标签</translation>
    </message>
    <message>
        <source>[expression, data]</source>
        <translation>[表达式, 数据]</translation>
    </message>
    <message>
        <source>SOURCE and TARGET work only in a relationship&apos;s operations. For this node, use SELF.</source>
        <translation>SOURCE 和 TARGET 只能用于关系的操作。要指代此节点，请用 SELF。</translation>
    </message>
    <message>
        <source>To use the added version anyway, import it with &apos;?version=%1&apos;.</source>
        <translation>若仍要使用所添加的版本，请用“?version=%1”导入。</translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; already lists the input &apos;%2&apos;.</source>
        <translation>组“%1”已列有输入“%2”。</translation>
    </message>
    <message>
        <source>There is no input group &apos;%1&apos;.</source>
        <translation>没有输入组“%1”。</translation>
    </message>
    <message>
        <source>Declare it under &apos;input_groups&apos;.</source>
        <translation>请在“input_groups”下声明它。</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; names the group &apos;%2&apos;, but the group &apos;%3&apos; lists it.</source>
        <translation>输入“%1”指定了组“%2”，但它被列在组“%3”中。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names the input &apos;%2&apos;, which is not a boolean.</source>
        <translation>“%1”指定的输入“%2”不是布尔值。</translation>
    </message>
    <message>
        <source>To depend on some of its values, write &apos;%1: { %2: [VALUE, ...] }&apos;.</source>
        <translation>要依赖它的某些值，请写成“%1: { %2: [VALUE, ...] }”。</translation>
    </message>
    <message>
        <source>Whether the input &apos;%1&apos; is shown depends on itself.</source>
        <translation>输入“%1”是否显示取决于它自身。</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; can never be %2.</source>
        <translation>输入“%1”不可能为 %2。</translation>
    </message>
    <message>
        <source>It applies only when &apos;%1&apos; is false or has no value.</source>
        <translation>仅当“%1”为 false 或没有值时适用。</translation>
    </message>
    <message>
        <source>It applies only when &apos;%1&apos; is true or has a value.</source>
        <translation>仅当“%1”为 true 或有值时适用。</translation>
    </message>
    <message>
        <source>It does not apply when &apos;%1&apos; is %2.</source>
        <translation>当“%1”为 %2 时不适用。</translation>
    </message>
    <message>
        <source>It applies only when &apos;%1&apos; is %2.</source>
        <translation>仅当“%1”为 %2 时适用。</translation>
    </message>
    <message>
        <source>An update cannot change the input &apos;%1&apos;, which has allow_update: false.</source>
        <translation>输入“%1”设有 allow_update: false，更新无法更改它。</translation>
    </message>
    <message>
        <source>Its default has changed. Put the old default back, or give the input its old value.</source>
        <translation>它的默认值已更改。请恢复旧的默认值，或为该输入指定原来的值。</translation>
    </message>
    <message>
        <source>Keep its value, or make a new deployment.</source>
        <translation>请保留其值，或新建一个部署。</translation>
    </message>
    <message>
        <source>The value given for &apos;%1&apos; is not used.</source>
        <translation>为“%1”指定的值未被使用。</translation>
    </message>
    <message>
        <source>The members of a scaling group must all be contained in the same node.</source>
        <translation>伸缩组的所有成员必须包含在同一个节点中。</translation>
    </message>
    <message>
        <source>A node&apos;s number of instances is multiplied by the numbers of the containers and groups around it. Lower one of these numbers.</source>
        <translation>节点的实例数会与外层容器和组的实例数相乘。请减小其中一个数量。</translation>
    </message>
    <message>
        <source>In JMESPath, map, sort_by, min_by and max_by take one &apos;&amp;expression&apos;, and nothing else does.</source>
        <translation>在 JMESPath 中，map、sort_by、min_by 和 max_by 需要一个“&amp;expression”，其他地方都不能使用它。</translation>
    </message>
    <message>
        <source>The JMESPath expression expands past the limit of what can be processed.</source>
        <translation>JMESPath 表达式展开后超出了可处理的上限。</translation>
    </message>
    <message>
        <source>JMESPath has no function &apos;%1&apos;.</source>
        <translation>JMESPath 没有函数“%1”。</translation>
    </message>
    <message>
        <source>JMESPath&apos;s function &apos;%1&apos; is given the wrong number of arguments.</source>
        <translation>JMESPath 函数“%1”的参数个数不正确。</translation>
    </message>
    <message>
        <source>Argument %1 of JMESPath&apos;s function &apos;%2&apos; is of the wrong type.</source>
        <translation>JMESPath 函数“%2”的第 %1 个参数类型不正确。</translation>
    </message>
    <message>
        <source>The JMESPath expression cannot be read at character %1.</source>
        <translation>无法解析 JMESPath 表达式的第 %1 个字符。</translation>
    </message>
    <message>
        <source>The JMESPath expression has more parts than the limit of %L1.</source>
        <translation>JMESPath 表达式的组成部分超过了 %L1 个的上限。</translation>
    </message>
    <message>
        <source>Anyone who can read the file can see the value. Keep it in a secret, and read it with get_secret.</source>
        <translation>任何能读取此文件的人都能看到该值。请将其存为机密，并用 get_secret 读取。</translation>
    </message>
    <message>
        <source>The one at %1 is imported later, and replaces this one.</source>
        <translation>位于 %1 的定义导入得更晚，会取代此定义。</translation>
    </message>
    <message>
        <source>That file is built in, and is imported as %1</source>
        <translation>该文件是内置的，以 %1 导入</translation>
    </message>
    <message>
        <source>That file is imported as %1</source>
        <translation>该文件以 %1 导入</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a name from another dialect than %2.</source>
        <translation>“%1”是 %2 以外的方言中的名称。</translation>
    </message>
    <message>
        <source>Cyanotype reads it as &apos;%1&apos;. Dell&apos;s platform may not.</source>
        <translation>Cyanotype 将其视为“%1”，Dell 的平台则未必如此。</translation>
    </message>
    <message>
        <source>The versions are %1 to %2, and Dell&apos;s %3.</source>
        <translation>可用版本为 %1 至 %2，以及 Dell 的 %3。</translation>
    </message>
    <message>
        <source>Migrate the blueprint to %1, or the import to %2.</source>
        <translation>请将蓝图迁移到 %1，或将导入项迁移到 %2。</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the script %1 has no place inside this blueprint&apos;s folder.</source>
        <translation>未粘贴任何内容，因为脚本 %1 无法放入此蓝图的文件夹。</translation>
    </message>
    <message>
        <source>Nothing was pasted, because %1 could not be copied with the nodes. It cannot be read, or the files are more than %2 or larger than 16 MB. Copy it into this blueprint&apos;s folder first.</source>
        <translation>未粘贴任何内容，因为 %1 未能随节点一起复制。它无法读取，或文件超过 %2 个或大于 16 MB。请先将它复制到此蓝图的文件夹中。</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the script %1 uses %2, and this blueprint has a different file of that name. Rename one of the two first.</source>
        <translation>未粘贴任何内容，因为脚本 %1 使用了 %2，而此蓝图中已有同名但内容不同的文件。请先重命名其中一个。</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the script %1 uses %2, which would lie outside this blueprint&apos;s folder.</source>
        <translation>未粘贴任何内容，因为脚本 %1 使用的 %2 会位于此蓝图的文件夹之外。</translation>
    </message>
    <message>
        <source>The clipboard is damaged, or comes from another version of Cyanotype. Copy the nodes again.</source>
        <translation>剪贴板内容已损坏，或来自其他版本的 Cyanotype。请重新复制节点。</translation>
    </message>
    <message>
        <source>%1 is defined in %2, and an extraction changes only the main file. Move it there first.</source>
        <translation>%1 定义在 %2 中，而提取只会更改主文件。请先将它移到主文件。</translation>
    </message>
    <message>
        <source>%1 would have to be installed both before and after the Component. Select it as well.</source>
        <translation>%1 将必须既在 Component 之前又在其之后安装。请同时选择它。</translation>
    </message>
    <message>
        <source>The type %1 is called %2 in this blueprint.</source>
        <translation>类型 %1 在此蓝图中名为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>The nodes brought %n inputs.</source>
        <translation>
            <numerusform>这些节点带来了 %n 个输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would not define &apos;%2&apos;, which %3 uses.</source>
        <translation>%1 将不会定义“%2”，而 %3 使用了它。</translation>
    </message>
    <message>
        <source>%1 would have this error: %2</source>
        <translation>%1 将出现此错误：%2</translation>
    </message>
    <message>
        <source>%1 cannot be saved, since it is read-only.</source>
        <translation>%1 为只读文件，无法保存。</translation>
    </message>
    <message numerus="yes">
        <source>The nodes brought %n types.</source>
        <translation>
            <numerusform>这些节点带来了 %n 个类型。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were added to the blueprint&apos;s folder.</source>
        <translation>
            <numerusform>已向蓝图的文件夹添加 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The blueprint&apos;s imports have no %1. Import %2.</source>
        <translation>蓝图的导入项中没有 %1。请导入 %2。</translation>
    </message>
    <message>
        <source>The node template, with the properties that the blueprint gives it.</source>
        <translation>节点模板，带有蓝图为它指定的属性。</translation>
    </message>
    <message>
        <source>The node&apos;s instance, with its runtime properties.</source>
        <translation>节点的实例，带有其运行时属性。</translation>
    </message>
    <message>
        <source>The node that has this relationship.</source>
        <translation>拥有此关系的节点。</translation>
    </message>
    <message>
        <source>The node that this relationship leads to.</source>
        <translation>此关系指向的节点。</translation>
    </message>
    <message>
        <source>Writes to the deployment&apos;s log.</source>
        <translation>写入部署的日志。</translation>
    </message>
    <message>
        <source>The operation that runs this script.</source>
        <translation>运行此脚本的操作。</translation>
    </message>
    <message>
        <source>Copies a file of the blueprint, and gives the copy&apos;s path.</source>
        <translation>复制蓝图中的文件，并返回副本的路径。</translation>
    </message>
    <message>
        <source>Copies a file of the blueprint through Jinja2, and gives the copy&apos;s path.</source>
        <translation>经 Jinja2 渲染后复制蓝图中的文件，并返回副本的路径。</translation>
    </message>
    <message>
        <source>Copies a folder of the blueprint, and gives the copy&apos;s path.</source>
        <translation>复制蓝图中的文件夹，并返回副本的路径。</translation>
    </message>
    <message>
        <source>Gives the content of a file of the blueprint.</source>
        <translation>返回蓝图中某个文件的内容。</translation>
    </message>
    <message>
        <source>Gives the content of a file of the blueprint, rendered by Jinja2.</source>
        <translation>返回蓝图中某个文件经 Jinja2 渲染后的内容。</translation>
    </message>
    <message>
        <source>Sets the operation&apos;s result.</source>
        <translation>设置操作的结果。</translation>
    </message>
    <message>
        <source>Asks for another attempt.</source>
        <translation>请求再试一次。</translation>
    </message>
    <message>
        <source>Fails the operation, with no further attempt.</source>
        <translation>使操作失败，且不再重试。</translation>
    </message>
    <message>
        <source>Reboots the host once the script has ended.</source>
        <translation>在脚本结束后重启主机。</translation>
    </message>
    <message>
        <source>Is node-instance, or relationship-instance in a relationship&apos;s operation.</source>
        <translation>值为 node-instance；在关系的操作中为 relationship-instance。</translation>
    </message>
    <message>
        <source>Whether this operation had begun before its execution was resumed.</source>
        <translation>此操作是否在其执行恢复之前就已开始。</translation>
    </message>
    <message>
        <source>The values that operations store on this instance.</source>
        <translation>操作存储在此实例上的值。</translation>
    </message>
    <message>
        <source>The address of the host that this instance is on.</source>
        <translation>此实例所在主机的地址。</translation>
    </message>
    <message>
        <source>The number of this instance among those of its node.</source>
        <translation>此实例在其节点的各实例中的编号。</translation>
    </message>
    <message>
        <source>Stores the changed runtime properties now.</source>
        <translation>立即存储已更改的运行时属性。</translation>
    </message>
    <message>
        <source>Reads the runtime properties again.</source>
        <translation>重新读取运行时属性。</translation>
    </message>
    <message>
        <source>The node&apos;s properties, which a script cannot change.</source>
        <translation>节点的属性，脚本无法更改。</translation>
    </message>
    <message>
        <source>%1 is read-only here, since it comes from the import &apos;%2&apos; and is not one of this blueprint&apos;s own files.</source>
        <translation>%1 在此为只读，因为它来自导入项“%2”，不是此蓝图自己的文件。</translation>
    </message>
    <message>
        <source>The cloud no longer has that resource.</source>
        <translation>云上已没有该资源。</translation>
    </message>
    <message>
        <source>The blueprint already has that resource, as the node &apos;%1&apos;.</source>
        <translation>蓝图中已有该资源，即节点“%1”。</translation>
    </message>
    <message>
        <source>The name is also used for a file. Start it with a letter, and use letters, digits, dashes and underscores.</source>
        <translation>该名称也用作文件名。请以字母开头，并使用字母、数字、连字符和下划线。</translation>
    </message>
    <message>
        <source>%1 is imported under a namespace, so it can only use names that start with &apos;%2&apos;. It cannot use &apos;%3&apos;.</source>
        <translation>%1 是在命名空间下导入的，因此只能使用以“%2”开头的名称，不能使用“%3”。</translation>
    </message>
    <message>
        <source>%1 was not written, because it is outside the blueprint&apos;s folder.</source>
        <translation>未写入 %1，因为它在蓝图的文件夹之外。</translation>
    </message>
    <message>
        <source>The property %1 is removed, because the new type does not have it.</source>
        <translation>属性 %1 将被移除，因为新类型没有该属性。</translation>
    </message>
    <message>
        <source>The property %1 is removed, because the new type needs a value of the type %2.</source>
        <translation>属性 %1 将被移除，因为新类型需要 %2 类型的值。</translation>
    </message>
    <message>
        <source>The settings of the operation %1 are removed, because the new type does not run it.</source>
        <translation>操作 %1 的设置将被移除，因为新类型不运行该操作。</translation>
    </message>
    <message>
        <source>%1 breaks: %2</source>
        <translation>%1 将出错：%2</translation>
    </message>
    <message>
        <source>%1 is no longer a host, so the scripts of %2 no longer run on it.</source>
        <translation>%1 不再是主机，因此 %2 的脚本不再在其上运行。</translation>
    </message>
    <message>
        <source>%1 becomes a host, so the scripts of %2 now run on it.</source>
        <translation>%1 将成为主机，因此 %2 的脚本将在其上运行。</translation>
    </message>
    <message>
        <source>These operations of the old type no longer run: %1.</source>
        <translation>旧类型的以下操作不再运行：%1。</translation>
    </message>
    <message>
        <source>The new type runs other code for %1.</source>
        <translation>新类型会为 %1 运行不同的代码。</translation>
    </message>
    <message>
        <source>The blueprint reads %1 from %2 at run time. Check that the new type sets the same.</source>
        <translation>蓝图会在运行时从 %2 读取 %1。请确认新类型也会设置这些值。</translation>
    </message>
    <message>
        <source>%1 keeps its %2 relationship to %3, which is meant for other types.</source>
        <translation>%1 保留指向 %3 的 %2 关系，但该关系是为其他类型设计的。</translation>
    </message>
    <message>
        <source>No import defines a node type called &apos;%1&apos;.</source>
        <translation>没有任何导入项定义名为“%1”的节点类型。</translation>
    </message>
    <message>
        <source>Its file is imported more than once, so the type of %1 changes too.</source>
        <translation>它所在的文件被多次导入，因此 %1 的类型也会改变。</translation>
    </message>
    <message>
        <source>The blueprint has no node called &apos;%1&apos;.</source>
        <translation>蓝图中没有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>&apos;path&apos; must lead to a definition, such as an input or a type, or to a type&apos;s property.</source>
        <translation>“path”必须指向某个定义（如输入或类型），或某个类型的属性。</translation>
    </message>
    <message>
        <source>Nodes cannot be extracted here, because no new file can be written.</source>
        <translation>无法在此提取节点，因为不能写入新文件。</translation>
    </message>
    <message>
        <source>The commands would also change %1, so the result cannot go to another file. Edit the blueprint in place, or edit a copy of its folder.</source>
        <translation>这些命令还会更改 %1，因此结果无法写入另一个文件。请直接编辑该蓝图，或编辑其文件夹的副本。</translation>
    </message>
    <message>
        <source>These relationships are written in different files, so the imports decide their order.</source>
        <translation>这些关系写在不同的文件中，因此其顺序由导入项决定。</translation>
    </message>
    <message>
        <source>%1 is removed too, since the file that defines both is imported twice.</source>
        <translation>%1 也将被移除，因为定义两者的文件被导入了两次。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would need two names, since a file is imported twice.</source>
        <translation>“%1”将需要两个名称，因为有文件被导入了两次。</translation>
    </message>
    <message>
        <source>The blueprint has no %1.</source>
        <translation>蓝图中没有 %1。</translation>
    </message>
    <message>
        <source>None of the files was changed.</source>
        <translation>所有文件均未更改。</translation>
    </message>
    <message>
        <source>Only these files were saved: %1.</source>
        <translation>仅保存了以下文件：%1。</translation>
    </message>
    <message>
        <source>It is set by %1.</source>
        <translation>由 %1 设置。</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>仅在 %1 中</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The blueprint reads it.</source>
        <translation>蓝图会读取它。</translation>
    </message>
    <message>
        <source>%1 would use &apos;%2&apos;, which it does not define.</source>
        <translation>%1 将使用它未定义的“%2”。</translation>
    </message>
    <message>
        <source>%1 also uses &apos;%2&apos; and is read-only, so this change would break the blueprint.</source>
        <translation>%1 也使用了“%2”且为只读，因此此更改会使蓝图出错。</translation>
    </message>
    <message>
        <source>What Dell&apos;s platform knows of the endpoint with a service tag.</source>
        <translation>Dell 的平台中具有某个服务标签的端点的信息。</translation>
    </message>
    <message>
        <source>What a JMESPath expression selects from a value.</source>
        <translation>JMESPath 表达式从某个值中选出的内容。</translation>
    </message>
    <message>
        <source>plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Cyanotype. Upgrade to use it.</source>
        <translation>%1 由较新版本的 Cyanotype 写入。请升级后再使用。</translation>
    </message>
    <message>
        <source>The packages that it needs are not available offline. uv said:
%1</source>
        <translation>它所需的软件包在离线时无法获取。uv 的输出：
%1</translation>
    </message>
    <message>
        <source>The download from %1 cannot be used. %2</source>
        <translation>从 %1 下载的内容无法使用。%2</translation>
    </message>
    <message>
        <source>%1 is a git repository, and git is not installed. Install git, and try again.</source>
        <translation>%1 是 git 仓库，但未安装 git。请安装 git 后重试。</translation>
    </message>
    <message>
        <source>Cyanotype cannot tell whether a deployment uses %1. %2</source>
        <translation>Cyanotype 无法判断是否有部署在使用 %1。%2</translation>
    </message>
    <message>
        <source>The download from %1 is not a wagon (a plugin&apos;s .wgn package).</source>
        <translation>从 %1 下载的内容不是 wagon（插件的 .wgn 包）。</translation>
    </message>
    <message>
        <source>This import is still being fetched.</source>
        <translation>仍在获取此导入项。</translation>
    </message>
    <message>
        <source>The editor opened %1 without its text.</source>
        <translation>编辑器打开 %1 时未提供其文本。</translation>
    </message>
    <message>
        <source>A change to %1 could not be read. Close the file, and open it again.</source>
        <translation>无法读取对 %1 的一项更改。请关闭该文件后重新打开。</translation>
    </message>
    <message>
        <source>%1 is not checked, since it is larger than the limit of %2 MB.</source>
        <translation>未检查 %1，因为它超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>A message must start with &apos;Content-Length: N&apos; and an empty line.</source>
        <translation>消息必须以“Content-Length: N”和一个空行开头。</translation>
    </message>
    <message>
        <source>The message&apos;s Content-Length is not a number of bytes.</source>
        <translation>消息的 Content-Length 不是字节数。</translation>
    </message>
    <message>
        <source>The message is larger than the limit of %1 MB.</source>
        <translation>消息超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 is not valid YAML. Mend that first.</source>
        <translation>%1 不是有效的 YAML。请先修正。</translation>
    </message>
    <message>
        <source>Put the cursor on the name of a node, an input, an output, a group, a type or a type&apos;s property.</source>
        <translation>请将光标放在节点、输入、输出、组、类型或类型属性的名称上。</translation>
    </message>
    <message>
        <source>Nothing defines &apos;%1&apos;, so it cannot be renamed.</source>
        <translation>“%1”没有定义，因此无法重命名。</translation>
    </message>
    <message>
        <source>%1 also imports %2, and the rename cannot be made there. %3</source>
        <translation>%1 也导入了 %2，但无法在其中完成重命名。%3</translation>
    </message>
    <message>
        <source>The problem is here.</source>
        <translation>问题在此处。</translation>
    </message>
    <message>
        <source>This is part of the problem.</source>
        <translation>此处与该问题有关。</translation>
    </message>
    <message>
        <source>A message must be an object with a &apos;method&apos;, and any &apos;id&apos; must be an integer or a string.</source>
        <translation>消息必须是带有“method”的对象，其“id”（如有）必须是整数或字符串。</translation>
    </message>
    <message>
        <source>The first request must be &apos;initialize&apos;.</source>
        <translation>第一个请求必须是“initialize”。</translation>
    </message>
    <message>
        <source>It is too late for the request &apos;%1&apos;.</source>
        <translation>现在已不能再发送请求“%1”。</translation>
    </message>
    <message>
        <source>The request &apos;%1&apos; is not known.</source>
        <translation>未知的请求“%1”。</translation>
    </message>
    <message>
        <source>The request is missing its &apos;%1&apos;.</source>
        <translation>请求缺少“%1”。</translation>
    </message>
    <message>
        <source>The value is now in the keyring, as the secret %1.</source>
        <translation>该值已作为机密 %1 存入密钥环。</translation>
    </message>
    <message>
        <source>The text has changed since this fix was offered. Ask for it again.</source>
        <translation>提供此修复之后文本已更改。请重新请求修复。</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; becomes &apos;%2&apos;, with no version, since the dialects number their plugins differently.</source>
        <translation>导入项“%1”将变为不带版本的“%2”，因为各方言的插件版本编号不同。</translation>
    </message>
    <message>
        <source>%1 has no function &apos;%2&apos;, and would take this call for plain data.</source>
        <translation>%1 没有函数“%2”，会将此调用视为普通数据。</translation>
    </message>
    <message>
        <source>%1 has no &apos;%2&apos;, so it is removed. Places in this file: %3.</source>
        <translation>%1 没有“%2”，因此将其移除。此文件中的出现次数：%3。</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; stays as it is. Replace it if you have a release of it for %2.</source>
        <translation>导入项“%1”保持不变。如果您有适用于 %2 的版本，请替换它。</translation>
    </message>
    <message>
        <source>This script imports &apos;%1&apos;. A platform that runs %2 calls that package &apos;%3&apos;.</source>
        <translation>此脚本导入了“%1”。在运行 %2 的平台上，该包名为“%3”。</translation>
    </message>
    <message>
        <source>This text has the name &apos;%1&apos;, which is &apos;%2&apos; in %3.</source>
        <translation>此文本含有名称“%1”，它在 %3 中为“%2”。</translation>
    </message>
    <message>
        <source>The Component &apos;%1&apos; deploys another blueprint. Migrate that one by itself.</source>
        <translation>Component“%1”会部署另一个蓝图。请单独迁移该蓝图。</translation>
    </message>
    <message>
        <source>%1 has no tosca_definitions_version. If it is an include, migrate the blueprint that imports it.</source>
        <translation>%1 没有 tosca_definitions_version。如果它是被导入的文件，请迁移导入它的蓝图。</translation>
    </message>
    <message>
        <source>Other blueprints import this file, and may not be valid until you migrate them too: %1.</source>
        <translation>其他蓝图也导入了此文件，在一并迁移之前它们可能无效：%1。</translation>
    </message>
    <message>
        <source>Errors that the blueprint would have</source>
        <translation>蓝图将出现的错误</translation>
    </message>
    <message>
        <source>What would be lost or changed</source>
        <translation>将丢失或改变的内容</translation>
    </message>
    <message>
        <source>Left as it is, for you to check</source>
        <translation>保持原样，请自行检查</translation>
    </message>
    <message>
        <source>&apos;%1&apos; keeps its version 2 type. %2</source>
        <translation>“%1”保留其版本 2 的类型。%2</translation>
    </message>
    <message>
        <source>An update replaces a node whose type has changed, and its data is lost. Keep the old blueprint for any deployment that is live.</source>
        <translation>更新会替换类型已改变的节点，其数据将丢失。对于仍在使用的部署，请保留旧蓝图。</translation>
    </message>
    <message>
        <source>A function reads its &apos;%1&apos;, which version 3 does not have.</source>
        <translation>有函数读取它的“%1”，而版本 3 没有此项。</translation>
    </message>
    <message>
        <source>It shares its type with &apos;%1&apos;.</source>
        <translation>它与“%1”使用同一类型。</translation>
    </message>
    <message>
        <source>This text has &apos;%1&apos;, which a node of version 3 calls &apos;%2&apos;.</source>
        <translation>此文本含有“%1”，版本 3 的节点称之为“%2”。</translation>
    </message>
    <message>
        <source>This text has &apos;%1&apos;, which version 3 does not have.</source>
        <translation>此文本含有“%1”，而版本 3 没有此项。</translation>
    </message>
    <message>
        <source>A function gives its &apos;%1&apos;, which version 3 reads differently.</source>
        <translation>它的“%1”由函数给出，而版本 3 对此项的解读不同。</translation>
    </message>
    <message>
        <source>Version 3 has nothing that does what its &apos;%1&apos; does.</source>
        <translation>版本 3 没有与它的“%1”等效的功能。</translation>
    </message>
    <message>
        <source>Version 2 ignores its field &apos;%1&apos;, and version 3 would not.</source>
        <translation>版本 2 会忽略它的字段“%1”，版本 3 则不会。</translation>
    </message>
    <message>
        <source>Version 3 has no such type.</source>
        <translation>版本 3 没有此类型。</translation>
    </message>
    <message>
        <source>It or its type is in a file that is not the blueprint&apos;s own.</source>
        <translation>它或它的类型位于不属于此蓝图的文件中。</translation>
    </message>
    <message>
        <source>Its type %1 declares &apos;%2&apos;.</source>
        <translation>它的类型 %1 声明了“%2”。</translation>
    </message>
    <message>
        <source>It has both &apos;%1&apos; and &apos;%2&apos;.</source>
        <translation>它同时有“%1”和“%2”。</translation>
    </message>
    <message>
        <source>It has both &apos;%1&apos; and a relationship for the same thing, and version 3 takes only one.</source>
        <translation>它同时有“%1”和一个用途相同的关系，而版本 3 只接受其中之一。</translation>
    </message>
    <message>
        <source>Version 3 reads the input &apos;%1&apos; of its operation %2 differently.</source>
        <translation>版本 3 对其操作 %2 的输入“%1”解读不同。</translation>
    </message>
    <message>
        <source>The plan gains %1.</source>
        <translation>计划中将增加 %1。</translation>
    </message>
    <message>
        <source>The plan loses %1.</source>
        <translation>计划中将失去 %1。</translation>
    </message>
    <message>
        <source>The plan has another value for %1.</source>
        <translation>计划中 %1 的值将改变。</translation>
    </message>
    <message>
        <source>Nodes: %1.</source>
        <translation>节点：%1。</translation>
    </message>
    <message>
        <source>Inputs: %1.</source>
        <translation>输入：%1。</translation>
    </message>
    <message>
        <source>The blueprint has errors already, so its plan could not be compared.</source>
        <translation>蓝图本身已有错误，因此无法比较其计划。</translation>
    </message>
    <message>
        <source>A file may hold only one YAML document. Remove this &apos;---&apos; line, or move the rest to another file.</source>
        <translation>一个文件只能包含一个 YAML 文档。请删除此“---”行，或将其余内容移到另一个文件。</translation>
    </message>
    <message>
        <source>Between double quotes a backslash starts an escape, and this is not a valid escape.</source>
        <translation>在双引号内，反斜杠表示转义序列的开始，但这不是有效的转义序列。</translation>
    </message>
    <message>
        <source>%1 is ready, and waits for another operation to finish: at most %2 operations run at once, and only one at a time may change an instance&apos;s runtime properties.</source>
        <translation>%1 已就绪，正在等待其他操作结束：最多同时运行 %2 个操作，且同一时间只有一个操作可以更改某个实例的运行时属性。</translation>
    </message>
    <message>
        <source>%1 is ready, and waits for another operation to finish: at most %2 operations run at once.</source>
        <translation>%1 已就绪，正在等待其他操作结束：最多可同时运行 %2 个操作。</translation>
    </message>
    <message>
        <source>get_inventory needs Dell&apos;s platform, which keeps the inventory of devices.</source>
        <translation>get_inventory 需要 Dell 的平台，设备清单由该平台保存。</translation>
    </message>
    <message>
        <source>%1 refers to no instance here. Name a node instead.</source>
        <translation>%1 在此处不指代任何实例。请改为指定节点。</translation>
    </message>
    <message>
        <source>These inputs are not checked against their valid values: %1.</source>
        <translation>不会检查以下输入是否为有效值：%1。</translation>
    </message>
    <message>
        <source>Take the value from an input, or only rehearse the blueprint here.</source>
        <translation>请从输入获取该值，或在此仅演练该蓝图。</translation>
    </message>
    <message>
        <source>That was the last of %1 attempts. The operation&apos;s max_retries, or else --task-retries, sets the number of retries.</source>
        <translation>这是 %1 次尝试中的最后一次。重试次数由操作的 max_retries 决定，未设置时由 --task-retries 决定。</translation>
    </message>
    <message>
        <source>An instance failed its status check, and has no heal operation. To update it all the same, give --skip-heal.</source>
        <translation>有实例未通过状态检查，且没有 heal 操作。若仍要更新，请指定 --skip-heal。</translation>
    </message>
    <message>
        <source>The new blueprint has fewer instances of this node, or of its container or group.</source>
        <translation>新蓝图中此节点或其容器、组的实例更少。</translation>
    </message>
    <message>
        <source>The new blueprint has more instances of this node, or of its container or group.</source>
        <translation>新蓝图中此节点或其容器、组的实例更多。</translation>
    </message>
    <message>
        <source>The link has not been established.</source>
        <translation>该连接尚未建立。</translation>
    </message>
    <message>
        <source>The instances that are not replaced keep their old links, which would form a cycle with the new links. Update without --skip-reinstall.</source>
        <translation>未被替换的实例会保留旧连接，这些连接会与新连接形成循环。请不带 --skip-reinstall 进行更新。</translation>
    </message>
    <message>
        <source>An earlier run began to uninstall it.</source>
        <translation>先前的运行已开始卸载它。</translation>
    </message>
    <message>
        <source>The check_drift of &apos;%1&apos; reports no difference, so nothing runs for it. Its delete operation will get the new values, and may miss what its create operation made with the old values.</source>
        <translation>“%1”的 check_drift 未报告差异，因此不会为其运行任何操作。其 delete 操作将获得新值，可能遗漏其 create 操作用旧值创建的内容。</translation>
    </message>
    <message>
        <source>It has no address. Give the host an ip property, or have an operation set the runtime property ip.</source>
        <translation>它没有地址。请为主机指定 ip 属性，或让某个操作设置运行时属性 ip。</translation>
    </message>
    <message>
        <source>The agent has stopped contacting this machine. Check that its host is running and can reach this machine.</source>
        <translation>代理已不再联系本机。请确认其主机正在运行且能访问本机。</translation>
    </message>
    <message>
        <source>The agent&apos;s report on the script cannot be read.</source>
        <translation>无法解析代理关于该脚本的报告。</translation>
    </message>
    <message>
        <source>The agent is not on its host. Reinstall it.</source>
        <translation>其主机上没有该代理。请重新安装。</translation>
    </message>
    <message>
        <source>The agent dialled back after its enrolment token had expired. Reinstall the agent.</source>
        <translation>代理回连时其注册令牌已过期。请重新安装代理。</translation>
    </message>
    <message>
        <source>This ctx call needs a Cloudify Manager.</source>
        <translation>此 ctx 调用需要 Cloudify Manager。</translation>
    </message>
    <message>
        <source>These properties cannot be written that way. To store a value, use &apos;ctx instance runtime-properties NAME VALUE&apos;.</source>
        <translation>这些属性不能以该方式写入。要存储值，请使用“ctx instance runtime-properties NAME VALUE”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be set, because the value before it in the path has no such key or index.</source>
        <translation>无法设置“%1”，因为路径中位于它之前的值没有这样的键或索引。</translation>
    </message>
    <message>
        <source>%1 imports %2, which the scripts&apos; %3 package does not have.</source>
        <translation>%1 导入了 %2，但供脚本使用的 %3 包中没有它。</translation>
    </message>
    <message>
        <source>This needs Python 3, but python3 is not on the PATH. Install it, or set CYANO_PYTHON to its path.</source>
        <translation>此功能需要 Python 3，但 PATH 中没有 python3。请安装它，或将 CYANO_PYTHON 设为其路径。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no agent to run this. An operation that runs before the agent is installed needs the executor %2.</source>
        <translation>“%1”没有可运行此操作的代理。在安装代理之前运行的操作需要使用执行器 %2。</translation>
    </message>
    <message>
        <source>No password can be made, because every kind of character is set to -1. Allow at least one kind.</source>
        <translation>无法生成密码，因为每类字符都被设为 -1。请至少允许一类。</translation>
    </message>
    <message>
        <source>The required characters do not fit in a password of length %1. Raise the length, or require fewer.</source>
        <translation>长度为 %1 的密码容纳不下所要求的字符。请增加长度，或减少要求。</translation>
    </message>
    <message>
        <source>The SharedResource names no deployment. Set its resource_config.deployment.id.</source>
        <translation>该 SharedResource 未指定部署。请设置其 resource_config.deployment.id。</translation>
    </message>
    <message>
        <source>The %1 plugin needs Dell&apos;s platform, and cannot run on this machine.</source>
        <translation>%1 插件需要 Dell 的平台，无法在本机运行。</translation>
    </message>
    <message>
        <source>You can still rehearse its operations here.</source>
        <translation>您仍可在此演练它的操作。</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; needs Dell&apos;s platform.</source>
        <translation>工作流“%1”需要 Dell 的平台。</translation>
    </message>
    <message>
        <source>The proxy_settings of &apos;%1&apos; name a device to connect through, which needs Dell&apos;s platform. To connect directly, set &apos;disable: true&apos; there.</source>
        <translation>“%1”的 proxy_settings 指定了用于中转连接的设备，这需要 Dell 的平台。要直接连接，请在其中设置“disable: true”。</translation>
    </message>
    <message>
        <source>The built-in Fabric plugin has only run_script and run_commands. Use those, or add the real plugin with &apos;cyano plugins add&apos;.</source>
        <translation>内置的 Fabric 插件只有 run_script 和 run_commands。请使用它们，或用“cyano plugins add”添加原版插件。</translation>
    </message>
    <message>
        <source>Connecting directly, since only Dell&apos;s platform has its proxy.</source>
        <translation>将直接连接，因为只有 Dell 的平台才有该代理服务器。</translation>
    </message>
    <message>
        <source>The node now refers to another resource. The external resource that it used before is not deleted.</source>
        <translation>该节点现在指向另一个资源。它之前使用的外部资源不会被删除。</translation>
    </message>
    <message>
        <source>What the blueprint adds to the external resource is removed and added again. The resource itself is not deleted.</source>
        <translation>蓝图为外部资源添加的内容将被移除并重新添加。资源本身不会被删除。</translation>
    </message>
    <message>
        <source>The node will now use an external resource, so the resource that it made is deleted.</source>
        <translation>该节点将改用外部资源，因此它创建的资源将被删除。</translation>
    </message>
    <message>
        <source>The %1 was not found in the moved cloud, and may remain where it was made.</source>
        <translation>在迁移后的云中未找到 %1，它可能仍留在创建时的位置。</translation>
    </message>
    <message>
        <source>The cloud chooses the id. To use the existing resource with this id, set use_external_resource.</source>
        <translation>ID 由云分配。要使用具有此 ID 的现有资源，请设置 use_external_resource。</translation>
    </message>
    <message>
        <source>Nova does not apply a server&apos;s security groups to existing ports. Set the security groups on the ports.</source>
        <translation>Nova 不会将服务器的安全组应用于已有的端口。请在端口上设置安全组。</translation>
    </message>
    <message>
        <source>These nodes are counted: %1. Delete resources that you do not need, or ask for a larger quota.</source>
        <translation>计入的节点有：%1。请删除不需要的资源，或申请更大的配额。</translation>
    </message>
    <message>
        <source>The workflow asked for the operation &apos;%1&apos;, which ran nothing on &apos;%2&apos; because it could mean any of %3. Name it in full.</source>
        <translation>工作流请求了操作“%1”，但它可能指 %3 中的任何一个，因此未在“%2”上运行任何内容。请写出完整名称。</translation>
    </message>
    <message>
        <source>The workflow asked for the operation &apos;%1&apos;, which no node or relationship has.</source>
        <translation>工作流请求了操作“%1”，但没有任何节点或关系具有该操作。</translation>
    </message>
    <message>
        <source>The workflow made tasks for %1, but never executed them. In graph mode, add each task to the graph, and then call graph.execute().</source>
        <translation>工作流为 %1 创建了任务，但从未执行。在图模式下，请将每个任务添加到图中，然后调用 graph.execute()。</translation>
    </message>
    <message>
        <source>Its Python process keeps exiting.</source>
        <translation>其 Python 进程反复退出。</translation>
    </message>
    <message>
        <source>A workflow cannot use an operation&apos;s ctx. Use the workflow&apos;s own ctx.</source>
        <translation>工作流不能使用操作的 ctx。请使用工作流自己的 ctx。</translation>
    </message>
    <message>
        <source>No operation was run. %1</source>
        <translation>未运行任何操作。%1</translation>
    </message>
    <message>
        <source>Put the agent&apos;s placeholders in that resource&apos;s block.</source>
        <translation>请将代理的占位符放入该资源的块中。</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; holds the agent&apos;s install placeholder, but no resource of its module uses it.</source>
        <translation>“%2”的 %1 含有代理的安装占位符，但其模块中没有资源使用它。</translation>
    </message>
    <message>
        <source>No machine will get an agent from it. Use it in a machine&apos;s user data.</source>
        <translation>没有机器会因此获得代理。请在机器的用户数据中使用它。</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; is given the agent&apos;s install placeholder, but Windows does not run its custom data.</source>
        <translation>“%2”的 %1 带有代理的安装占位符，但 Windows 不会运行其自定义数据。</translation>
    </message>
    <message>
        <source>If the process that holds the lock is no longer running, release it with: %1</source>
        <translation>如果持有锁的进程已不再运行，请按如下方式释放：%1</translation>
    </message>
    <message>
        <source>The deployment now uses the state in the backend (%1). An uninstall will destroy all that it lists, such as %2.</source>
        <translation>此部署现在使用后端（%1）中的状态。卸载时会销毁其中列出的全部内容，例如 %2。</translation>
    </message>
    <message>
        <source>It is written in JSON, which is usually generated. Add the agent&apos;s placeholders to what generates it.</source>
        <translation>它以 JSON 编写，通常是生成的文件。请在其生成源头添加代理的占位符。</translation>
    </message>
    <message>
        <source>It has the agent&apos;s placeholders already.</source>
        <translation>它已有代理的占位符。</translation>
    </message>
    <message>
        <source>These settings keep the values that an earlier workflow gave them: %1.</source>
        <translation>以下设置保留先前的工作流为其指定的值：%1。</translation>
    </message>
    <message>
        <source>The deployment&apos;s own secrets cannot be read from the keyring. Start and unlock it or, if it has lost them, restore a backup.</source>
        <translation>无法从密钥环读取该部署自有的机密。请启动并解锁密钥环；如果其中已没有这些机密，请恢复备份。</translation>
    </message>
    <message>
        <source>There is no secret &apos;%1&apos; in the keyring.</source>
        <translation>密钥环中没有机密“%1”。</translation>
    </message>
    <message>
        <source>The library has no blueprint &apos;%1&apos;, so the rehearsal leaves out what it would do.</source>
        <translation>库中没有蓝图“%1”，因此演练会略过它将执行的内容。</translation>
    </message>
    <message>
        <source>To rehearse that too, add it with &apos;cyano blueprints add&apos;.</source>
        <translation>要一并演练，请用“cyano blueprints add”添加它。</translation>
    </message>
    <message>
        <source>It is added with its Component.</source>
        <translation>它随其 Component 一起添加。</translation>
    </message>
    <message>
        <source>It is removed with its Component.</source>
        <translation>它随其 Component 一起移除。</translation>
    </message>
    <message>
        <source>The on-demand deployment &apos;%1&apos; is removed, because nothing else uses it.</source>
        <translation>按需部署“%1”将被移除，因为已没有其他使用者。</translation>
    </message>
    <message>
        <source>A file that the update changed is reloaded for these instances only if it is a script that has failed on them.</source>
        <translation>对于这些实例，更新所更改的文件只有在它是曾在其上运行失败的脚本时才会重新加载。</translation>
    </message>
    <message>
        <source>A manager gets the blueprint&apos;s whole folder, and that includes your home folder.</source>
        <translation>管理器会收到蓝图的整个文件夹，而其中包含了您的主文件夹。</translation>
    </message>
    <message>
        <source>A Cloudify Manager cannot read %1, and Cyanotype cannot deploy to Dell&apos;s platform.</source>
        <translation>Cloudify Manager 无法读取 %1，而 Cyanotype 无法部署到 Dell 的平台。</translation>
    </message>
    <message>
        <source>Run it on this machine, or migrate it to cloudify_dsl_1_5.</source>
        <translation>请在本机运行它，或将其迁移到 cloudify_dsl_1_5。</translation>
    </message>
    <message>
        <source>Create it there, with &apos;cyano secrets create %1&apos;. Neither your keyring nor %2 variables are sent to a manager.</source>
        <translation>请用“cyano secrets create %1”在管理器上创建它。您的密钥环和 %2 变量都不会发送给管理器。</translation>
    </message>
    <message>
        <source>The request was not sent again. It shows no effect so far, but check on the manager before you repeat it.</source>
        <translation>未重新发送该请求。目前未见其生效，但重试前请先在管理器上确认。</translation>
    </message>
    <message>
        <source>The manager uninstalls &apos;%1&apos; with its new properties and operations. A delete operation that finds its resource by a changed value will look for the wrong resource.</source>
        <translation>管理器会用新的属性和操作卸载“%1”。依据已更改的值查找资源的 delete 操作会找错资源。</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>收拢块 %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Implied by other relationships</source>
        <translation>由其他关系隐含</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a Component of that deployment, so run this there, or force it.</source>
        <translation>它是那个部署的 Component，请在那里运行，或强制执行。</translation>
    </message>
    <message>
        <source>Uninstall that first, or force it. An uninstall with &apos;recursive&apos; set to true takes it along.</source>
        <translation>请先卸载那个部署，或强制执行。将“recursive”设为 true 的卸载会将其一并卸载。</translation>
    </message>
    <message>
        <source>Uninstall that first, or force it.</source>
        <translation>请先卸载那个部署，或强制执行。</translation>
    </message>
    <message>
        <source>To update it all the same, force it.</source>
        <translation>若仍要更新，请强制执行。</translation>
    </message>
    <message>
        <source>To run it all the same, force it.</source>
        <translation>若仍要运行，请强制执行。</translation>
    </message>
    <message>
        <source>Install Code builds an environment for it, or takes one that is ready.</source>
        <translation>“安装代码”会为它构建环境，或使用现成的环境。</translation>
    </message>
    <message>
        <source>Install uv as https://docs.astral.sh/uv/ describes, or use a ready environment.</source>
        <translation>请按照 https://docs.astral.sh/uv/ 的说明安装 uv，或使用现成的环境。</translation>
    </message>
    <message>
        <source>Upload its wagon from the Target menu.</source>
        <translation>请通过“目标”菜单上传其 wagon 包。</translation>
    </message>
    <message>
        <source>Undo that change, or update the deployment instead.</source>
        <translation>请撤销该更改，或改为更新部署。</translation>
    </message>
    <message>
        <source>%1 is no longer there. If it has moved, open it at its new place, and use Run &gt; Update Another Deployment.</source>
        <translation>%1 已不存在。如果它已被移动，请从新位置打开它，然后使用“运行 &gt; 更新其他部署”。</translation>
    </message>
    <message>
        <source>Finish it with Run &gt; Update, or return to an earlier revision in the Revisions panel.</source>
        <translation>请用“运行 &gt; 更新”完成它，或在“修订版”面板中回到较早的修订版。</translation>
    </message>
    <message>
        <source>An update of %1 did not finish. First finish it with Run &gt; Update, or return to an earlier revision in the Revisions panel.</source>
        <translation>%1 的更新未完成。请先用“运行 &gt; 更新”完成它，或在“修订版”面板中回到较早的修订版。</translation>
    </message>
    <message>
        <source>An update has left %1 on revision %2, while revision %3 is in force. First finish it with Run &gt; Update, or return to an earlier revision in the Revisions panel.</source>
        <translation>某次更新使 %1 停留在修订版 %2，而当前生效的是修订版 %3。请先用“运行 &gt; 更新”完成更新，或在“修订版”面板中回到较早的修订版。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be installed, because its container &apos;%2&apos; would be skipped. Update without the options “Install nothing new” and “Replace nothing yet”.</source>
        <translation>无法安装“%1”，因为其容器“%2”会被跳过。更新时请不要使用“不安装新增内容”和“暂不替换任何内容”选项。</translation>
    </message>
    <message>
        <source>Nothing is installed, yet the manager will install the new nodes and run the operations of changed links. Use the options “Install nothing new” and “Leave what is removed running”.</source>
        <translation>尚未安装任何内容，但管理器仍会安装新节点并运行已更改连接的操作。请使用“不安装新增内容”和“让被移除的内容继续运行”选项。</translation>
    </message>
    <message>
        <source>With the option “Install nothing new”, no later install on a manager establishes the link from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>使用“不安装新增内容”选项后，管理器上之后的安装都不会建立从“%1”到“%2”的连接。</translation>
    </message>
    <message>
        <source>The manager keeps the old default of the input &apos;%1&apos;. To take the new one, empty its field.</source>
        <translation>管理器会保留输入“%1”的旧默认值。要采用新值，请清空其字段。</translation>
    </message>
    <message>
        <source>The work folder of &apos;%1&apos; may hold secrets, which cannot be taken out. %2 Then remove it again. To keep the folder as it is, run &apos;cyano deployments delete %1 --force&apos; in a terminal.</source>
        <translation>“%1”的工作文件夹可能含有机密，但无法将其清除。%2 之后请再次移除它。要原样保留该文件夹，请在终端中运行“cyano deployments delete %1 --force”。</translation>
    </message>
    <message>
        <source>To move the state, run migrate_state. To go on with what is there now, press Adopt That State.</source>
        <translation>要迁移状态，请运行 migrate_state。要按现状继续，请按“采用该状态”。</translation>
    </message>
    <message>
        <source>The state in the backend (%1) already lists %2, so nothing was moved. Choose an empty one. To give up the present state for that one, press Adopt That State.</source>
        <translation>后端（%1）的状态中已列有 %2，因此未进行迁移。请选择一个空的后端。要放弃当前状态而改用该状态，请按“采用该状态”。</translation>
    </message>
    <message>
        <source>File &gt; Plugin Library</source>
        <translation>“文件 &gt; 插件库”</translation>
    </message>
    <message>
        <source>Remove in File &gt; Plugin Library</source>
        <translation>“文件 &gt; 插件库”中的“移除”</translation>
    </message>
    <message>
        <source>Install Code in File &gt; Plugin Library</source>
        <translation>“文件 &gt; 插件库”中的“安装代码”</translation>
    </message>
    <message>
        <source>File &gt; Get Plugins</source>
        <translation>“文件 &gt; 获取插件”</translation>
    </message>
    <message>
        <source>Run &gt; Update</source>
        <translation>“运行 &gt; 更新”</translation>
    </message>
    <message>
        <source>its Remove button</source>
        <translation>其“移除”按钮</translation>
    </message>
    <message>
        <source>its Install button</source>
        <translation>其“安装”按钮</translation>
    </message>
    <message>
        <source>the Kill button</source>
        <translation>“强制终止”按钮</translation>
    </message>
    <message>
        <source>the Cancel button</source>
        <translation>“取消”按钮</translation>
    </message>
    <message>
        <source>the Secrets panel</source>
        <translation>“机密”面板</translation>
    </message>
    <message>
        <source>The Target menu</source>
        <translation>“目标”菜单</translation>
    </message>
    <message>
        <source>Reinstall in the Agents panel</source>
        <translation>“代理”面板中的“重新安装”</translation>
    </message>
    <message>
        <source>Accept Machine in the Agents panel</source>
        <translation>“代理”面板中的“接受机器”</translation>
    </message>
    <message>
        <source>Log in the Agents panel</source>
        <translation>“代理”面板中的“日志”</translation>
    </message>
    <message>
        <source>The Agents panel</source>
        <translation>“代理”面板</translation>
    </message>
    <message>
        <source>Move Agents in the Agents panel</source>
        <translation>“代理”面板中的“迁移代理”</translation>
    </message>
    <message>
        <source>Run &gt; Agents&apos; Dial-back Address</source>
        <translation>“运行 &gt; 代理回连地址”</translation>
    </message>
    <message>
        <source>the option “The cloud has moved”</source>
        <translation>“云已迁移”选项</translation>
    </message>
    <message>
        <source>the option “Replace nothing yet”</source>
        <translation>“暂不替换任何内容”选项</translation>
    </message>
    <message>
        <source>the option “Leave what is removed running”</source>
        <translation>“让被移除的内容继续运行”选项</translation>
    </message>
    <message>
        <source>the option “Skip the drift check”</source>
        <translation>“跳过漂移检查”选项</translation>
    </message>
    <message>
        <source>the option “Skip the status check and healing”</source>
        <translation>“跳过状态检查和自愈”选项</translation>
    </message>
    <message>
        <source>the option “Also replace these instances”</source>
        <translation>“同时替换这些实例”选项</translation>
    </message>
    <message>
        <source>Release the Lock</source>
        <translation>释放锁</translation>
    </message>
    <message>
        <source>Adopt That State</source>
        <translation>采用该状态</translation>
    </message>
    <message>
        <source>Replace the Machine</source>
        <translation>替换机器</translation>
    </message>
    <message>
        <source>Its parent, through the Component %1</source>
        <translation>其父部署，通过 Component %1</translation>
    </message>
    <message>
        <source>Healing it affects</source>
        <translation>自愈时会涉及</translation>
    </message>
    <message>
        <source>This relationship has no operations, and only sets the order.</source>
        <translation>此关系没有操作，仅用于确定顺序。</translation>
    </message>
    <message>
        <source>May read a value too early</source>
        <translation>可能过早读取值</translation>
    </message>
    <message>
        <source>Release the lock on Terraform&apos;s state?</source>
        <translation>释放 Terraform 状态的锁？</translation>
    </message>
    <message>
        <source>Do so only if the process that holds the lock is no longer running. Two writers at once can damage the state.</source>
        <translation>仅当持有锁的进程已不再运行时才这样做。两个进程同时写入可能损坏状态。</translation>
    </message>
    <message>
        <source>Go on with the state that the backend holds now?</source>
        <translation>使用后端当前保存的状态继续？</translation>
    </message>
    <message>
        <source>The module will change and destroy what that state lists, and forget what only its earlier state had.</source>
        <translation>该模块将更改和销毁此状态所列的内容，并遗忘仅存在于其先前状态中的内容。</translation>
    </message>
    <message>
        <source>Have Terraform replace the machine?</source>
        <translation>让 Terraform 替换该机器？</translation>
    </message>
    <message>
        <source>The next resume, reload or heal destroys it, with its data, and makes a new one.</source>
        <translation>下一次恢复、重新加载或自愈会将其连同数据一起销毁，并创建新机器。</translation>
    </message>
    <message>
        <source>The module was not repaired</source>
        <translation>模块未修复</translation>
    </message>
    <message>
        <source>The Cloud Has Moved…</source>
        <translation>云已迁移…</translation>
    </message>
    <message>
        <source>Has the cloud really moved?</source>
        <translation>云确实已迁移了吗？</translation>
    </message>
    <message>
        <source>The run will look for this deployment&apos;s resources where the login leads now. If that is another cloud, what is in the first one may be left behind.</source>
        <translation>本次运行将在当前登录所指向的位置查找此部署的资源。如果那是另一个云，原来的云中的资源可能会残留。</translation>
    </message>
    <message>
        <source>Go On There</source>
        <translation>在该处继续</translation>
    </message>
    <message>
        <source>Used for imports of any %1.x version, unless you add a version that matches.</source>
        <translation>用于任何 %1.x 版本的导入，除非您添加了匹配的版本。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Select a node, group, input or type, or put the cursor on its name.</source>
        <translation>请选择节点、组、输入或类型，或将光标放在其名称上。</translation>
    </message>
    <message>
        <source>Nothing in this blueprint&apos;s files uses %1.</source>
        <translation>此蓝图的文件中没有任何地方使用 %1。</translation>
    </message>
    <message>
        <source>Usages of %1</source>
        <translation>%1 的引用</translation>
    </message>
    <message>
        <source>Search the files</source>
        <translation>搜索文件</translation>
    </message>
    <message>
        <source>The script aborted the operation, and gave no reason.</source>
        <translation>脚本中止了操作，且未给出原因。</translation>
    </message>
    <message>
        <source>%1 moves agents to another Cloudify Manager, and Cyanotype&apos;s agents cannot join a manager.</source>
        <translation>%1 用于将代理迁移到另一个 Cloudify Manager，而 Cyanotype 的代理无法加入管理器。</translation>
    </message>
    <message>
        <source>Its child deployment no longer exists.</source>
        <translation>其子部署已不存在。</translation>
    </message>
    <message>
        <source>It is not yet connected to the shared deployment that it names.</source>
        <translation>它尚未连接到所指定的共享部署。</translation>
    </message>
    <message>
        <source>Nothing was pasted, because %1 would lie outside this blueprint&apos;s folder.</source>
        <translation>未粘贴任何内容，因为 %1 会位于此蓝图的文件夹之外。</translation>
    </message>
    <message>
        <source>The path %1 is called %2 in this blueprint.</source>
        <translation>路径 %1 在此蓝图中名为 %2。</translation>
    </message>
    <message>
        <source>Find a node, input, output or file</source>
        <translation>查找节点、输入、输出或文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The deployment has no label &apos;%1&apos;. Give it under Labels in the Deploy form, or under the blueprint&apos;s Deployment labels in the inspector.</source>
        <translation>部署没有标签“%1”。请在部署表单的“标签”中填写，或在检查器中蓝图的“部署标签”下添加。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command. Options follow the command, as in &apos;cyano validate FILE --offline&apos;. See &apos;cyano --help&apos;.</source>
        <translation>“%1”不是命令。选项应写在命令之后，例如“cyano validate FILE --offline”。请参阅“cyano --help”。</translation>
    </message>
    <message>
        <source>The update would drop its value, since the input would no longer apply.</source>
        <translation>该输入将不再适用，因此更新会丢弃它的值。</translation>
    </message>
    <message>
        <source>It has not applied so far, and only a new deployment can give it a value.</source>
        <translation>该输入此前一直不适用，只有新的部署才能为它赋值。</translation>
    </message>
    <message>
        <source>The request&apos;s &apos;%1&apos; is invalid. A line and a character must be whole numbers from 0.</source>
        <translation>请求中的“%1”无效。行号和字符位置必须是从 0 开始的整数。</translation>
    </message>
    <message>
        <source>This mapping is plain data now, but %1 takes it for a call of its function &apos;%2&apos;. To keep it as data, rename its key or add a second one.</source>
        <translation>此映射目前只是数据，但 %1 会把它当作对函数“%2”的调用。要保留为数据，请重命名它的键或再添加一个键。</translation>
    </message>
    <message>
        <source>%1 takes your interface &apos;%2&apos; for &apos;%3&apos;, and migrating back gives it that name.</source>
        <translation>%1 会把您的接口“%2”当作“%3”，迁移回来时它将使用该名称。</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; cannot be read, so it would not be migrated. Mend %2 first. %3</source>
        <translation>无法读取导入“%1”，因此它不会被迁移。请先修正 %2。%3</translation>
    </message>
    <message>
        <source>Version 3 needs another form of the anchor &apos;%1&apos;, so some of its aliases become copies, which a later change of the anchor will not reach.</source>
        <translation>版本 3 需要锚点“%1”的另一种形式，因此它的部分别名会变成副本，之后对锚点的修改不会影响这些副本。</translation>
    </message>
    <message>
        <source>A part of this &apos;merge&apos; can be null or empty text, which Cloudify&apos;s language refuses. Give that part the default {}, or the next install or update fails.</source>
        <translation>此“merge”的某一部分可能为 null 或空文本，Cloudify 的语言不接受这种情况。请为该部分设置默认值 {}，否则下次安装或更新会失败。</translation>
    </message>
    <message>
        <source>The name in this &apos;get_secret&apos; can be null, which Cloudify&apos;s language refuses. Give it a value, or the next install or update fails.</source>
        <translation>此“get_secret”中的名称可能为 null，Cloudify 的语言不接受这种情况。请为它赋值，否则下次安装或更新会失败。</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; loses its condition and has no default, so every install and update will need a value for it. To avoid that, add &apos;required: false&apos;.</source>
        <translation>输入“%1”将失去其条件且没有默认值，因此每次安装和更新都需要为它提供值。要避免这一点，请添加“required: false”。</translation>
    </message>
    <message>
        <source>With the default inputs, an install or update would fail: %1</source>
        <translation>使用默认输入时，安装或更新会失败：%1</translation>
    </message>
    <message>
        <source>The types &apos;%1&apos; and &apos;%2&apos; would both be called &apos;%3&apos; in %4. Rename your own first, at %5.</source>
        <translation>类型“%1”和“%2”在 %4 中都会叫作“%3”。请先在 %5 处重命名您自己的类型。</translation>
    </message>
    <message>
        <source>Your type &apos;%1&apos; becomes &apos;%2&apos;, since its file&apos;s namespace would otherwise apply to it. Migrating back does not undo that, so update any live deployment first, or its nodes of this type would be replaced.</source>
        <translation>您的类型“%1”将变为“%2”，否则其文件的命名空间会作用于它。迁移回来不会撤销这一点，因此请先更新所有运行中的部署，否则其中此类型的节点会被替换。</translation>
    </message>
</context>
<context>
    <name>DropGesture</name>
    <message>
        <source>Use the existing %1</source>
        <translation>使用现有的 %1</translation>
    </message>
    <message>
        <source>Add in %1</source>
        <translation>添加到 %1 中</translation>
    </message>
    <message>
        <source>Add, and import %1</source>
        <translation>添加并导入 %1</translation>
    </message>
    <message>
        <source>Add as a Component</source>
        <translation>添加为 Component</translation>
    </message>
</context>
<context>
    <name>FleetPage</name>
    <message>
        <source>Validate</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Reinstall</source>
        <translation>重新安装</translation>
    </message>
    <message>
        <source>Copy Install Command</source>
        <translation>复制安装命令</translation>
    </message>
    <message>
        <source>Dial-back Address…</source>
        <translation>回连地址…</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最近在线</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>Accept Machine…</source>
        <translation>接受机器…</translation>
    </message>
    <message>
        <source>Move Agents…</source>
        <translation>迁移代理…</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
</context>
<context>
    <name>FleetRow</name>
    <message>
        <source>Folder: %1</source>
        <translation>文件夹：%1</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Move out of %1</source>
        <translation>移出 %1</translation>
    </message>
    <message>
        <source>Move into %1</source>
        <translation>移入 %1</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Deployments</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Nothing is deployed</source>
        <translation>尚无部署</translation>
    </message>
    <message>
        <source>Whatever you deploy, here or with cyano in a terminal, appears on this page as it runs.</source>
        <translation>无论在此处还是在终端中用 cyano 部署，运行情况都会显示在此页面。</translation>
    </message>
    <message>
        <source>Go to Design</source>
        <translation>转到设计</translation>
    </message>
    <message>
        <source>Open a blueprint and press Deploy</source>
        <translation>打开蓝图，然后单击“部署”</translation>
    </message>
    <message>
        <source>Ctrl 1</source>
        <translation>Ctrl 1</translation>
    </message>
</context>
<context>
    <name>TimelinePage</name>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
</context>
<context>
    <name>TimelineRow</name>
    <message>
        <source>%1, on the critical path</source>
        <translation>%1，位于关键路径上</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Draw a Cloudify blueprint, deploy it and watch it run.</source>
        <translation>绘制 Cloudify 蓝图，部署并观察其运行。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>New blueprint</source>
        <translation>新建蓝图</translation>
    </message>
    <message>
        <source>Empty, or from a template</source>
        <translation>从空白或模板开始</translation>
    </message>
    <message>
        <source>Ctrl N</source>
        <translation>Ctrl N</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>A YAML file, or a zip or tar.gz archive</source>
        <translation>YAML 文件，或 zip、tar.gz 压缩包</translation>
    </message>
    <message>
        <source>Ctrl O</source>
        <translation>Ctrl O</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Blueprints that you open will be listed here. To see one run, try an example.</source>
        <translation>您打开过的蓝图会列在此处。想看看运行效果，可以试试示例。</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Your first blueprint, step by step. It needs no account.</source>
        <translation>一步步完成您的第一个蓝图，无需账号。</translation>
    </message>
</context>
<context>
    <name>WireGesture</name>
    <message>
        <source>Connect to a new node</source>
        <translation>连接到新节点</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>连接到 %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::AboutDialog</name>
    <message>
        <source>About Cyanotype</source>
        <translation>关于 Cyanotype</translation>
    </message>
    <message>
        <source>A designer and deployment console for Cloudify blueprints, under the Apache License 2.0. It runs on Qt %1.</source>
        <translation>Cloudify 蓝图的设计器和部署控制台，采用 Apache License 2.0 许可。基于 Qt %1 运行。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Third-party software</source>
        <translation>第三方软件</translation>
    </message>
    <message>
        <source>Cyanotype %1</source>
        <translation>Cyanotype %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::AgentLogDialog</name>
    <message>
        <source>Agent&apos;s Log of %1</source>
        <translation>%1 的代理日志</translation>
    </message>
    <message>
        <source>What scripts print is in the run&apos;s log.</source>
        <translation>脚本的输出位于运行日志中。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志为空。</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Annotations</name>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2/%3</translation>
    </message>
</context>
<context>
    <name>cyano::ui::BlueprintAssistant</name>
    <message>
        <source>Nothing here has a definition to go to.</source>
        <translation>此处没有可转到的定义。</translation>
    </message>
    <message>
        <source>Alt+Return: %1</source>
        <translation>Alt+Return：%1</translation>
    </message>
    <message>
        <source>Get It…</source>
        <translation>获取…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::BlueprintDialog</name>
    <message>
        <source>Open a Blueprint from %1</source>
        <translation>从 %1 打开蓝图</translation>
    </message>
    <message>
        <source>A copy goes into a folder of yours.</source>
        <translation>副本将存入您的文件夹。</translation>
    </message>
    <message>
        <source>Find a blueprint</source>
        <translation>查找蓝图</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>The manager has no blueprints.</source>
        <translation>管理器上没有蓝图。</translation>
    </message>
    <message>
        <source>No blueprint matches.</source>
        <translation>没有匹配的蓝图。</translation>
    </message>
    <message>
        <source>Where to Put the Folder %1</source>
        <translation>选择文件夹 %1 的存放位置</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>实际大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>小地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Data References</source>
        <translation>数据引用(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Find Node…</source>
        <translation>查找节点(&amp;F)…</translation>
    </message>
    <message>
        <source>Select All Nodes</source>
        <translation>选择所有节点</translation>
    </message>
    <message>
        <source>Select Next Relations&amp;hip</source>
        <translation>选择下一个关系(&amp;H)</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>Name or type</source>
        <translation>名称或类型</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Card</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CataloguePage</name>
    <message>
        <source>Get It…</source>
        <translation>获取…</translation>
    </message>
    <message>
        <source>Cloudify&apos;s official plugins. Each is downloaded from its makers when you ask for it.</source>
        <translation>Cloudify 的官方插件。每个插件都在您需要时从其发布方下载。</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>插件目录</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>版本(&amp;V)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>in the library</source>
        <translation>已在库中</translation>
    </message>
    <message>
        <source>It is in the library.</source>
        <translation>它已在库中。</translation>
    </message>
    <message>
        <source>Cyanotype was started offline.</source>
        <translation>Cyanotype 以离线方式启动。</translation>
    </message>
    <message>
        <source>It needs %1 or later.</source>
        <translation>它需要 %1 或更高版本。</translation>
    </message>
    <message>
        <source>It has no wagon that runs here.</source>
        <translation>它没有可在本机运行的 wagon。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CloudPanel</name>
    <message>
        <source>List again</source>
        <translation>刷新列表</translation>
    </message>
    <message>
        <source>Search the cloud</source>
        <translation>搜索云资源</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>This blueprint&apos;s cloud</source>
        <translation>此蓝图的云</translation>
    </message>
    <message>
        <source>Existing resources</source>
        <translation>现有资源</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>已连接到 %1。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This project has nothing yet.</source>
        <translation>此项目尚无资源。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Connect to %1 to pick its images, flavors and networks, and to drag in what it already has.</source>
        <translation>连接到 %1，即可选择其镜像、规格和网络，并拖入已有的资源。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CompareWindow</name>
    <message>
        <source>%1 has errors, so it cannot be compared. %2: %3</source>
        <translation>%1 有错误，因此无法比较。%2：%3</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>比较 %1</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>The picture was not exported</source>
        <translation>图片未导出</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Console</name>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Removed Deployments</source>
        <translation>已移除的部署</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>更新…</translation>
    </message>
    <message>
        <source>Nothing was retried</source>
        <translation>未重试任何操作</translation>
    </message>
    <message>
        <source>Edit the Inputs of %1</source>
        <translation>编辑 %1 的输入</translation>
    </message>
    <message>
        <source>Return %1 to Revision %2</source>
        <translation>将 %1 恢复到修订版 %2</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeleteDialog</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>%1 is inside, and is deleted too.</source>
        <translation>%1 位于其中，将一并删除。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n nodes?</source>
        <translation>
            <numerusform>删除 %n 个节点？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also delete the %n nodes inside</source>
        <translation>
            <numerusform>同时删除其中的 %n 个节点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeployDialog</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>部署 %1</translation>
    </message>
    <message>
        <source>Deployment name</source>
        <translation>部署名称</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save and Deploy</source>
        <translation>保存并部署</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Load Inputs</source>
        <translation>加载输入</translation>
    </message>
    <message>
        <source>Inputs (*.yaml *.yml *.json)</source>
        <translation>输入文件 (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Left out, since the blueprint has no such inputs: %1.</source>
        <translation>蓝图没有以下输入，已忽略：%1。</translation>
    </message>
    <message>
        <source>Save Inputs, Except Passwords</source>
        <translation>保存输入（不含密码）</translation>
    </message>
    <message>
        <source>Inputs (*.yaml *.yml)</source>
        <translation>输入文件 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Optional, as key:value, key:value</source>
        <translation>可选，格式为 key:value, key:value</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentCatalog</name>
    <message>
        <source>Find a deployment</source>
        <translation>查找部署</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentList</name>
    <message>
        <source>Deployments</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>演练</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentPage</name>
    <message>
        <source>%1 (capability)</source>
        <translation>%1（能力）</translation>
    </message>
    <message>
        <source>Outputs and capabilities</source>
        <translation>输出和能力</translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation>尚未确定</translation>
    </message>
    <message>
        <source>Deployments</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Log and Timeline</source>
        <translation>日志和时间线</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Edit the Inputs</source>
        <translation>编辑输入</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>uninstalled</source>
        <translation>已卸载</translation>
    </message>
    <message>
        <source>needs a real run</source>
        <translation>需要实际运行</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>没有值</translation>
    </message>
    <message>
        <source>The blueprint declares no outputs or capabilities.</source>
        <translation>蓝图未声明输出或能力。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warnings  %1</source>
        <translation>警告  %1</translation>
    </message>
    <message>
        <source>Outputs before uninstall</source>
        <translation>卸载前的输出</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignBreakpoints</name>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>切换断点(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Break Before</source>
        <translation>在操作前暂停(&amp;B)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignCanvas</name>
    <message>
        <source>&amp;Add Node…</source>
        <translation>添加节点(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Node &amp;Inside…</source>
        <translation>在内部添加节点(&amp;I)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Show in &amp;Source</source>
        <translation>在源码中显示(&amp;S)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste Inside</source>
        <translation>粘贴到内部</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;onnect To…</source>
        <translation>连接到(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Move Into…</source>
        <translation>移入(&amp;M)…</translation>
    </message>
    <message>
        <source>Move Out of Container</source>
        <translation>移出容器</translation>
    </message>
    <message>
        <source>Change T&amp;ype…</source>
        <translation>更改类型(&amp;Y)…</translation>
    </message>
    <message>
        <source>Change Ta&amp;rget…</source>
        <translation>更改目标(&amp;R)…</translation>
    </message>
    <message>
        <source>Establish &amp;Earlier</source>
        <translation>提前建立(&amp;E)</translation>
    </message>
    <message>
        <source>Establish &amp;Later</source>
        <translation>推后建立(&amp;L)</translation>
    </message>
    <message>
        <source>Align nodes</source>
        <translation>对齐节点</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>水平居中</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>顶部对齐</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>垂直居中</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>底部对齐</translation>
    </message>
    <message>
        <source>Collapse or E&amp;xpand</source>
        <translation>折叠或展开(&amp;X)</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>整理布局</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>Group for Scaling</source>
        <translation>编为伸缩组</translation>
    </message>
    <message>
        <source>Add to Group…</source>
        <translation>添加到组…</translation>
    </message>
    <message>
        <source>Remove from Group…</source>
        <translation>从组中移除…</translation>
    </message>
    <message>
        <source>Select Group…</source>
        <translation>选择组…</translation>
    </message>
    <message>
        <source>Scales as One</source>
        <translation>整体伸缩</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>The YAML has a syntax error, so there is nothing to draw yet.</source>
        <translation>YAML 有语法错误，暂时无法绘制。</translation>
    </message>
    <message>
        <source>The YAML has a syntax error. This is the last good picture.</source>
        <translation>YAML 有语法错误。当前显示的是最近一次正确的图。</translation>
    </message>
    <message>
        <source>Drag a type here from the palette, or double-click to search for one.</source>
        <translation>从组件面板将类型拖到此处，或双击以搜索类型。</translation>
    </message>
    <message>
        <source>Extract as Component…</source>
        <translation>提取为 Component…</translation>
    </message>
    <message>
        <source>Go to Its Blueprint</source>
        <translation>转到其蓝图</translation>
    </message>
    <message>
        <source>The selection changed before the command could run. Try again.</source>
        <translation>命令运行之前所选内容已改变。请重试。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignPage</name>
    <message>
        <source>Palette</source>
        <translation>组件面板</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Source and Problems</source>
        <translation>源码和问题</translation>
    </message>
    <message>
        <source>Open blueprints</source>
        <translation>已打开的蓝图</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems  %1</source>
        <translation>问题  %1</translation>
    </message>
    <message>
        <source>Source &amp;Beside the Canvas</source>
        <translation>源码与画布并排(&amp;B)</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DetailsPanel</name>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>This node has no properties.</source>
        <translation>此节点没有属性。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>What you select is explained here.</source>
        <translation>此处显示所选内容的说明。</translation>
    </message>
    <message>
        <source>Scaling group</source>
        <translation>伸缩组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>无实例</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>created %1</source>
        <translation>创建于 %1</translation>
    </message>
    <message>
        <source>The blueprint gives this value directly</source>
        <translation>此值由蓝图直接给出</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DifferenceView</name>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Edit in Design</source>
        <translation>在设计页中编辑</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Hide the YAML</source>
        <translation>隐藏 YAML</translation>
    </message>
    <message>
        <source>%1, in the newer version</source>
        <translation>%1，较新版本</translation>
    </message>
    <message>
        <source>%1, in the older version</source>
        <translation>%1，较旧版本</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Document</name>
    <message>
        <source>The YAML has a syntax error. Correct it in the source first.</source>
        <translation>YAML 有语法错误。请先在源码中更正。</translation>
    </message>
    <message>
        <source>The positions were not saved. %1</source>
        <translation>未保存位置。%1</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>无法移除 %1：%2。</translation>
    </message>
    <message>
        <source>Downloading the blueprint of %1…</source>
        <translation>正在下载 %1 的蓝图…</translation>
    </message>
    <message>
        <source>%1 was kept, since it has been edited.</source>
        <translation>%1 已被编辑过，因此予以保留。</translation>
    </message>
    <message>
        <source>%1 could not be removed.</source>
        <translation>无法移除 %1。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Try again.</source>
        <translation>%1 已在磁盘上更改。请重试。</translation>
    </message>
    <message numerus="yes">
        <source>This changes a file that other blueprints import, and would break %n of them:</source>
        <translation>
            <numerusform>这会更改其他蓝图所导入的文件，并使其中 %n 个出错：</numerusform>
        </translation>
    </message>
    <message>
        <source>This change would break other blueprints, so it needs your confirmation.</source>
        <translation>此更改会使其他蓝图出错，因此需要您确认。</translation>
    </message>
    <message>
        <source>The later changes to %1 were undone too. Redo brings them back.</source>
        <translation>之后对 %1 的更改也已撤销。可用“重做”恢复。</translation>
    </message>
    <message>
        <source>%1 has changed since that step, so its part of the step was left out.</source>
        <translation>%1 在该步骤之后已更改，因此略过了该步骤中涉及它的部分。</translation>
    </message>
    <message>
        <source>Take Back %1</source>
        <translation>撤回 %1</translation>
    </message>
    <message>
        <source>%1 was kept, since the saved blueprint uses it.</source>
        <translation>已保存的蓝图使用了 %1，因此予以保留。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::EditsNotice</name>
    <message>
        <source>This run lacks your edits to %1. Once it has stopped, Retry with My Edits uses them.</source>
        <translation>此次运行不含您对 %1 的修改。运行停止后，可通过“用我的修改重试”使用它们。</translation>
    </message>
    <message>
        <source>The deployment&apos;s copy lacks your edits to %1. Retry with My Edits uses them.</source>
        <translation>部署的副本不含您对 %1 的修改。“用我的修改重试”会使用它们。</translation>
    </message>
    <message>
        <source>The blueprint on disk differs in meaning from the revision in force, so only an update can use your edits to %1.</source>
        <translation>磁盘上的蓝图与当前生效的修订版含义不同，因此只有更新才能使用您对 %1 的修改。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ExecutionList</name>
    <message>
        <source>Replay This Run</source>
        <translation>回放本次运行</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Only a run that is over can be replayed.</source>
        <translation>只能回放已结束的运行。</translation>
    </message>
    <message>
        <source>Each workflow that is run appears here, with its outcome.</source>
        <translation>每个运行过的工作流及其结果都会显示在这里。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FactList</name>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FetchDialog</name>
    <message>
        <source>&amp;Add from Another Source…</source>
        <translation>从其他来源添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Get Plugins</source>
        <translation>获取插件</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Looking at what is needed…</source>
        <translation>正在查看所需内容…</translation>
    </message>
    <message numerus="yes">
        <source>Download %n plugin(s)?</source>
        <translation>
            <numerusform>下载 %n 个插件？</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is run. A plugin&apos;s code is installed when a deployment first needs it, and you are asked then.</source>
        <translation>不会运行任何内容。插件代码将在部署首次需要时安装，届时会询问您。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Getting the plugins…</source>
        <translation>正在获取插件…</translation>
    </message>
    <message>
        <source>The plugins are in the library.</source>
        <translation>插件已在库中。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Some plugins could not be added.</source>
        <translation>部分插件未能添加。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FieldsDialog</name>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FileBanner</name>
    <message>
        <source>The saved positions are not used, and new ones will not be saved. %1</source>
        <translation>未使用已保存的位置，也不会保存新位置。%1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits.</source>
        <translation>磁盘上的 %1 已更改，而您有未保存的编辑。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>%1 is gone from the disk, or can no longer be read. Save writes it again.</source>
        <translation>%1 已从磁盘上消失，或已无法读取。保存即可重新写入。</translation>
    </message>
    <message>
        <source>Unsaved edits were recovered, but another program has changed %1 since they were made.</source>
        <translation>已恢复未保存的编辑，但此后另一个程序更改了 %1。</translation>
    </message>
    <message>
        <source>Unsaved edits were recovered. Save to keep them.</source>
        <translation>已恢复未保存的编辑。保存即可保留。</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>丢弃编辑</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FileTree</name>
    <message>
        <source>Files in the blueprint&apos;s folder</source>
        <translation>蓝图文件夹中的文件</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Files</name>
    <message>
        <source>Open a Blueprint</source>
        <translation>打开蓝图</translation>
    </message>
    <message>
        <source>Blueprints and archives (*.yaml *.yml *.zip *.tar.gz *.tgz)</source>
        <translation>蓝图和压缩包 (*.yaml *.yml *.zip *.tar.gz *.tgz)</translation>
    </message>
    <message>
        <source>The blueprint was not opened</source>
        <translation>未能打开蓝图</translation>
    </message>
    <message>
        <source>No blueprint was found</source>
        <translation>未找到蓝图</translation>
    </message>
    <message>
        <source>No YAML file in %1 has node templates.</source>
        <translation>%1 中没有包含节点模板的 YAML 文件。</translation>
    </message>
    <message>
        <source>Choose One of the Blueprints</source>
        <translation>选择其中一个蓝图</translation>
    </message>
    <message>
        <source>Blueprints (*.yaml *.yml)</source>
        <translation>蓝图 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Unpacking %1…</source>
        <translation>正在解压 %1…</translation>
    </message>
    <message>
        <source>The archive was not opened</source>
        <translation>未能打开压缩包</translation>
    </message>
    <message>
        <source>Unpacked into %1. The archive itself is never changed.</source>
        <translation>已解压到 %1。压缩包本身不会被更改。</translation>
    </message>
    <message>
        <source>The example was not opened</source>
        <translation>未能打开示例</translation>
    </message>
    <message>
        <source>Your own copy of the example is in %1.</source>
        <translation>您的示例副本位于 %1。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reload it or keep your edits first.</source>
        <translation>磁盘上的 %1 已更改。请先选择重新加载或保留您的编辑。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite the newer %1?</source>
        <translation>覆盖较新的 %1？</translation>
    </message>
    <message>
        <source>Another program has changed it since you began editing. Saving replaces those changes with yours.</source>
        <translation>在您开始编辑后，另一个程序更改了它。保存将用您的更改覆盖那些更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation>未能保存 %1</translation>
    </message>
    <message>
        <source>Your edits are still here, and nothing on disk was lost.</source>
        <translation>您的编辑仍然保留，磁盘上的内容也没有丢失。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 is open. Close it first.</source>
        <translation>%1 已打开。请先将其关闭。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Everything is saved.</source>
        <translation>已全部保存。</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>保存更改？</translation>
    </message>
    <message>
        <source>There are unsaved changes in %1.</source>
        <translation>%1 有未保存的更改。</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation>正在打包 %1…</translation>
    </message>
    <message>
        <source>Export the Folder %1</source>
        <translation>导出文件夹 %1</translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation>Zip (*.zip)</translation>
    </message>
    <message>
        <source>Compressed tar (*.tar.gz *.tgz)</source>
        <translation>tar 压缩包 (*.tar.gz *.tgz)</translation>
    </message>
    <message>
        <source>Save before exporting?</source>
        <translation>导出前保存？</translation>
    </message>
    <message>
        <source>The archive holds what is on disk, and %1 has unsaved changes.</source>
        <translation>压缩包只包含磁盘上的内容，而 %1 有未保存的更改。</translation>
    </message>
    <message>
        <source>Save and Export</source>
        <translation>保存并导出</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>正在绘制 %1…</translation>
    </message>
    <message>
        <source>Scripts (*.sh *.bash *.py *.ps1)</source>
        <translation>脚本 (*.sh *.bash *.py *.ps1)</translation>
    </message>
    <message>
        <source>The script was not opened</source>
        <translation>未打开脚本</translation>
    </message>
    <message>
        <source>A script opens beside a blueprint, and none was found near %1. Open or create a blueprint first.</source>
        <translation>脚本需要随蓝图一起打开，但在 %1 附近未找到蓝图。请先打开或新建蓝图。</translation>
    </message>
    <message>
        <source>If you cancel, none of the files is saved.</source>
        <translation>如果取消，所有文件都不会保存。</translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation>您的更改未保存</translation>
    </message>
    <message>
        <source>Save the Others</source>
        <translation>保存其他文件</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 处</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Finder</name>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Try part of a name</source>
        <translation>试试输入名称的一部分</translation>
    </message>
    <message>
        <source>Ctrl K</source>
        <translation>Ctrl K</translation>
    </message>
    <message>
        <source>Find a node, input, file or command</source>
        <translation>查找节点、输入、文件或命令</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FindingRow</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FleetPanel</name>
    <message>
        <source>Agents</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>已连接 %1/%2</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>信息已过时：%1</translation>
    </message>
    <message>
        <source>Looking for agents…</source>
        <translation>正在查找代理…</translation>
    </message>
    <message>
        <source>No host has an agent. A compute node gets one as it is installed, unless its install_method is none.</source>
        <translation>没有主机装有代理。计算节点会在安装时获得代理，除非其 install_method 为 none。</translation>
    </message>
    <message>
        <source>Copy the install command, and run it on the host.</source>
        <translation>请复制安装命令，并在主机上运行。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>%1 has another host key. Trust it?</source>
        <translation>%1 的主机密钥已更改。是否信任？</translation>
    </message>
    <message>
        <source>Do so only if you know that the host was rebuilt. Otherwise another may be posing as it.</source>
        <translation>仅在确知主机已重建时才信任。否则可能是其他主机在冒充它。</translation>
    </message>
    <message>
        <source>Trust and Reinstall</source>
        <translation>信任并重新安装</translation>
    </message>
    <message>
        <source>The agent on %1 is running %2.</source>
        <translation>%1 上的代理正在运行 %2。</translation>
    </message>
    <message>
        <source>That operation may be interrupted.</source>
        <translation>该操作可能会被中断。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Reinstall</source>
        <translation>重新安装</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>It answers.</source>
        <translation>响应正常。</translation>
    </message>
    <message>
        <source>Restarting…</source>
        <translation>正在重启…</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>已重启。</translation>
    </message>
    <message>
        <source>Reinstalling…</source>
        <translation>正在重新安装…</translation>
    </message>
    <message>
        <source>Reinstalled.</source>
        <translation>已重新安装。</translation>
    </message>
    <message>
        <source>system service</source>
        <translation>系统服务</translation>
    </message>
    <message>
        <source>user service</source>
        <translation>用户服务</translation>
    </message>
    <message>
        <source>scheduled task</source>
        <translation>计划任务</translation>
    </message>
    <message>
        <source>no service</source>
        <translation>无服务</translation>
    </message>
    <message>
        <source>Accepting…</source>
        <translation>正在接受…</translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>已接受。</translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>接受 %1</translation>
    </message>
    <message>
        <source>Let another machine take the place of %1?</source>
        <translation>让另一台机器接替 %1？</translation>
    </message>
    <message>
        <source>Do so only if the host was really moved or restored. That machine then gets its operations and their secrets, and the one at %1 is refused.</source>
        <translation>仅当主机确实已迁移或恢复时才这样做。该机器随后将获得其操作及相关机密，而位于 %1 的机器将被拒绝。</translation>
    </message>
    <message>
        <source>No terminal can be opened on this host.</source>
        <translation>无法在此主机上打开终端。</translation>
    </message>
    <message>
        <source>No terminal program could be started.</source>
        <translation>无法启动终端程序。</translation>
    </message>
    <message>
        <source>Name one in the variable TERMINAL, or copy the command and run it in a terminal.</source>
        <translation>请在变量 TERMINAL 中指定一个终端程序，或复制命令并在终端中运行。</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Form</name>
    <message>
        <source>script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>The rest are in the source.</source>
        <translation>其余内容请见源码。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already there.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Without one, a value has to be given.</source>
        <translation>没有默认值时，必须提供值。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import a plugin, file or URL</source>
        <translation>导入插件、文件或 URL</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>导入项</translation>
    </message>
    <message>
        <source>Deployment labels</source>
        <translation>部署标签</translation>
    </message>
    <message>
        <source>Blueprint labels</source>
        <translation>蓝图标签</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>An input is a value that is asked for at each deployment.</source>
        <translation>输入是每次部署时要求提供的值。</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>What a deployment reports, such as its address.</source>
        <translation>部署对外报告的信息，例如其地址。</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>添加输出</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>What other deployments may read from this one.</source>
        <translation>其他部署可从此部署读取的内容。</translation>
    </message>
    <message>
        <source>Add a capability</source>
        <translation>添加能力</translation>
    </message>
    <message>
        <source>A type of your own gives several nodes the same properties and operations.</source>
        <translation>自定义类型可让多个节点拥有相同的属性和操作。</translation>
    </message>
    <message>
        <source>Add a node type</source>
        <translation>添加节点类型</translation>
    </message>
    <message>
        <source>Nodes: %L1</source>
        <translation>节点：%L1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n set</source>
        <translation>
            <numerusform>已设置 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in the list</source>
        <translation>
            <numerusform>列表含 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>required</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>类型：%1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message numerus="yes">
        <source>used in %n places</source>
        <translation>
            <numerusform>用于 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>添加键</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加项</translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation>添加映射</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, at their defaults</source>
        <translation>
            <numerusform>另有 %n 项，均为默认值</numerusform>
        </translation>
    </message>
    <message>
        <source>imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>At install</source>
        <translation>安装时</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>Reorder relationships</source>
        <translation>调整关系顺序</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>将 %1 连接到 %2</translation>
    </message>
    <message>
        <source>Connect to a node</source>
        <translation>连接到节点</translation>
    </message>
    <message>
        <source>Depended on by</source>
        <translation>依赖它的节点</translation>
    </message>
    <message>
        <source>Change relationship type</source>
        <translation>更改关系类型</translation>
    </message>
    <message>
        <source>Change relationship target</source>
        <translation>更改关系目标</translation>
    </message>
    <message>
        <source>There is no relationship type called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的关系类型。</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>This type has no properties.</source>
        <translation>此类型没有属性。</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Scaling group</source>
        <translation>伸缩组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Change the members of %1</source>
        <translation>更改 %1 的成员</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Remove from the group</source>
        <translation>从组中移除</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Stop scaling as one</source>
        <translation>停止整体伸缩</translation>
    </message>
    <message>
        <source>Scale as one</source>
        <translation>整体伸缩</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>已选择 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one to edit it</source>
        <translation>选择一项进行编辑</translation>
    </message>
    <message>
        <source>A script must be inside the blueprint&apos;s folder.</source>
        <translation>脚本必须位于蓝图文件夹内。</translation>
    </message>
    <message>
        <source>Executor and retries</source>
        <translation>执行器和重试</translation>
    </message>
    <message>
        <source>-1 retries for ever.</source>
        <translation>-1 表示无限重试。</translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation>单位为秒。</translation>
    </message>
    <message>
        <source>a script or a plugin&apos;s task</source>
        <translation>脚本或插件任务</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Name its interface too, as in maintenance.backup.</source>
        <translation>请同时写明其接口，如 maintenance.backup。</translation>
    </message>
    <message numerus="yes">
        <source>%n mapped</source>
        <translation>
            <numerusform>已映射 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Add interface.operation</source>
        <translation>添加“接口.操作”</translation>
    </message>
    <message>
        <source>The secret %1 will be asked for when you deploy.</source>
        <translation>部署时将要求提供机密 %1。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>运行时属性</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Promote to Input</source>
        <translation>提取为输入</translation>
    </message>
    <message>
        <source>Promote %1 to an input</source>
        <translation>将 %1 提取为输入</translation>
    </message>
    <message>
        <source>Promote to Secret</source>
        <translation>提取为机密</translation>
    </message>
    <message>
        <source>Move item</source>
        <translation>移动项</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>node, name</source>
        <translation>节点, 名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Text of Several Lines</source>
        <translation>多行文本</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Property of a Node</source>
        <translation>节点的属性</translation>
    </message>
    <message>
        <source>Runtime Property of a Node</source>
        <translation>节点的运行时属性</translation>
    </message>
    <message>
        <source>Show in Source</source>
        <translation>在源码中显示</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message numerus="yes">
        <source>It is used in %n places, which will need mending:</source>
        <translation>
            <numerusform>有 %n 处使用了它，之后需要修正：</numerusform>
        </translation>
    </message>
    <message>
        <source>Download its blueprint</source>
        <translation>下载其蓝图</translation>
    </message>
    <message>
        <source>by default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>blueprint</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Go to its blueprint</source>
        <translation>转到其蓝图</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>It belongs to the Component %1, and is changed in that one&apos;s file.</source>
        <translation>它属于 Component %1，需在该 Component 的文件中修改。</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>Input groups</source>
        <translation>输入组</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Inherited properties</source>
        <translation>继承的属性</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Nothing in this blueprint uses it.</source>
        <translation>此蓝图中没有任何地方使用它。</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Relationship type</source>
        <translation>关系类型</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Derive a new type from it</source>
        <translation>从它派生新类型</translation>
    </message>
    <message>
        <source>Defined in %1</source>
        <translation>定义于 %1</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>That file is imported more than once, so a change here also changes %1.</source>
        <translation>该文件被多次导入，因此此处的更改也会改变 %1。</translation>
    </message>
    <message>
        <source>What the Deploy form calls it, in place of its name.</source>
        <translation>部署表单中用来代替其名称的显示文字。</translation>
    </message>
    <message>
        <source>A hidden input has no field in the form.</source>
        <translation>隐藏的输入在表单中没有字段。</translation>
    </message>
    <message>
        <source>Its group in the form, unless an input group lists it.</source>
        <translation>它在表单中所属的组（除非已有输入组列出它）。</translation>
    </message>
    <message>
        <source>Its place in its group. Lower numbers come first.</source>
        <translation>它在组中的位置。数字小的在前。</translation>
    </message>
    <message>
        <source>Whether an update of the deployment may change it.</source>
        <translation>更新部署时是否可以更改它。</translation>
    </message>
    <message>
        <source>It applies only when this input is true. For other values, write { size: [2, 3] }.</source>
        <translation>仅当此输入为 true 时适用。对于其他值，请写成 { size: [2, 3] }。</translation>
    </message>
    <message>
        <source>It does not apply when this input is true. For other values, write { size: [1] }.</source>
        <translation>当此输入为 true 时不适用。对于其他值，请写成 { size: [1] }。</translation>
    </message>
    <message>
        <source>Its heading in the form.</source>
        <translation>它在表单中的标题。</translation>
    </message>
    <message>
        <source>Whether it can be folded.</source>
        <translation>是否可以折叠。</translation>
    </message>
    <message>
        <source>Its place in the form. Lower numbers come first.</source>
        <translation>它在表单中的位置。数字小的在前。</translation>
    </message>
    <message>
        <source>Each like { valid_values: [a, b] } or { min_length: 8, error_message: Too short }.</source>
        <translation>每项形如 { valid_values: [a, b] } 或 { min_length: 8, error_message: Too short }。</translation>
    </message>
    <message>
        <source>Where it runs: on this machine or the manager, or on the node&apos;s host.</source>
        <translation>运行位置：本机或管理器，或者节点的主机。</translation>
    </message>
    <message>
        <source>The value is now in the keyring, as the secret %1.</source>
        <translation>该值已作为机密 %1 存入密钥环。</translation>
    </message>
    <message>
        <source>The type whose properties and operations this one inherits.</source>
        <translation>此类型从中继承属性和操作的类型。</translation>
    </message>
    <message>
        <source>The data type whose properties this one inherits, if any.</source>
        <translation>此类型从中继承属性的数据类型（如有）。</translation>
    </message>
    <message>
        <source>Operations on the source</source>
        <translation>源节点上的操作</translation>
    </message>
    <message>
        <source>Operations on the target</source>
        <translation>目标节点上的操作</translation>
    </message>
    <message>
        <source>Node types</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Relationship types</source>
        <translation>关系类型</translation>
    </message>
    <message>
        <source>A relationship type runs operations when two nodes are linked or unlinked.</source>
        <translation>关系类型会在两个节点建立或断开连接时运行操作。</translation>
    </message>
    <message>
        <source>Add a relationship type</source>
        <translation>添加关系类型</translation>
    </message>
    <message>
        <source>Data types</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>A data type names the fields of a property or an input that has several.</source>
        <translation>数据类型为含有多个字段的属性或输入定义这些字段。</translation>
    </message>
    <message>
        <source>Add a data type</source>
        <translation>添加数据类型</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FormState</name>
    <message numerus="yes">
        <source>%1 is shared by %n places, through the anchor &amp;%2.</source>
        <translation>
            <numerusform>%1 通过锚点 &amp;%2 被 %n 处共享。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::Includes</name>
    <message>
        <source>This file is checked as part of %1.</source>
        <translation>此文件作为 %1 的一部分进行检查。</translation>
    </message>
    <message>
        <source>This file is checked alone, though %1 imports it.</source>
        <translation>此文件被单独检查，尽管 %1 导入了它。</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translation>选择其他…</translation>
    </message>
    <message>
        <source>Check as Part Of…</source>
        <translation>作为其一部分检查…</translation>
    </message>
    <message>
        <source>Open Alone</source>
        <translation>单独打开</translation>
    </message>
</context>
<context>
    <name>cyano::ui::InputGroupHeading</name>
    <message>
        <source>%1 to correct</source>
        <translation>%1 项待更正</translation>
    </message>
    <message>
        <source>%1 to fill in</source>
        <translation>%1 项待填写</translation>
    </message>
</context>
<context>
    <name>cyano::ui::InputsForm</name>
    <message>
        <source>required</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The blueprint&apos;s default</source>
        <translation>蓝图的默认值</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>这不是有效的 YAML。</translation>
    </message>
    <message>
        <source>Kept; type to replace it</source>
        <translation>已保留；输入即可替换</translation>
    </message>
    <message>
        <source>name of a secret</source>
        <translation>机密的名称</translation>
    </message>
    <message>
        <source>list of %1</source>
        <translation>%1 的列表</translation>
    </message>
    <message>
        <source>cannot be updated</source>
        <translation>不可更新</translation>
    </message>
    <message>
        <source>The blueprint gives this input allow_update: false.</source>
        <translation>蓝图为此输入设置了 allow_update: false。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Filter the inputs</source>
        <translation>筛选输入</translation>
    </message>
    <message>
        <source>Inputs that match, but do not apply with the present values: %1.</source>
        <translation>匹配但在当前值下不适用的输入：%1。</translation>
    </message>
    <message>
        <source>No input matches.</source>
        <translation>没有匹配的输入。</translation>
    </message>
    <message>
        <source>A typed value can have at most %L1 characters. The Deploy form can load a longer one from a file.</source>
        <translation>键入的值最多可包含 %L1 个字符。部署表单可以从文件加载更长的值。</translation>
    </message>
    <message>
        <source>The update drops the kept value</source>
        <translation>更新将丢弃已保留的值</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Inspector</name>
    <message>
        <source>Inspector pages</source>
        <translation>检查器页面</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type to rename it, and every reference to it</source>
        <translation>键入即可重命名，所有引用将同步更新</translation>
    </message>
    <message>
        <source>Go to the Type&apos;s Definition</source>
        <translation>转到类型定义</translation>
    </message>
    <message>
        <source>Change Type…</source>
        <translation>更改类型…</translation>
    </message>
    <message>
        <source>The source has a syntax error. This is the last valid version.</source>
        <translation>源码有语法错误。当前显示的是最后一个有效版本。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::InstallDialog</name>
    <message>
        <source>Use a &amp;Ready Environment…</source>
        <translation>使用现成的环境(&amp;R)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>Install Plugins&apos; Code</source>
        <translation>安装插件代码</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Choose a virtual environment that has cloudify-common and what the plugin needs</source>
        <translation>选择含有 cloudify-common 及插件所需内容的虚拟环境</translation>
    </message>
    <message>
        <source>Choose a Python Environment</source>
        <translation>选择 Python 环境</translation>
    </message>
    <message>
        <source>Install the code?</source>
        <translation>安装代码？</translation>
    </message>
    <message>
        <source>Install Code…</source>
        <translation>安装代码…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>The code is installed.</source>
        <translation>代码已安装。</translation>
    </message>
    <message>
        <source>The code could not be installed.</source>
        <translation>无法安装代码。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LaunchDialog</name>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Follow the real task graph, but run no script and touch no cloud</source>
        <translation>按真实的任务图进行，但不运行脚本，也不改动云资源</translation>
    </message>
    <message>
        <source>Stop at the breakpoints (%1)</source>
        <translation>在断点处暂停（%1）</translation>
    </message>
    <message>
        <source>Pause at the start</source>
        <translation>开始时暂停</translation>
    </message>
    <message>
        <source>Pause on failure</source>
        <translation>失败时暂停</translation>
    </message>
    <message>
        <source>In a rehearsal, make this fail</source>
        <translation>在演练中模拟失败的操作</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>What is marked on the canvas</source>
        <translation>画布上标记的操作</translation>
    </message>
    <message>
        <source>Nothing starts until the pre-flight has no blockers</source>
        <translation>预检没有阻碍项后才会开始</translation>
    </message>
    <message>
        <source>Set the Address…</source>
        <translation>设置地址…</translation>
    </message>
    <message>
        <source>Fill In</source>
        <translation>填写</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Close and Edit</source>
        <translation>关闭并编辑</translation>
    </message>
    <message>
        <source>Nothing was started. The pre-flight above says why.</source>
        <translation>未启动任何内容。原因见上方的预检。</translation>
    </message>
    <message>
        <source>Save and Rehearse</source>
        <translation>保存并演练</translation>
    </message>
    <message>
        <source>Add Plugin…</source>
        <translation>添加插件…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LensBar</name>
    <message>
        <source>Only If Names Would &amp;Be Too Small</source>
        <translation>仅在名称过小时(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>全部展开(&amp;U)</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>收拢</translation>
    </message>
    <message>
        <source>By &amp;Container</source>
        <translation>按容器(&amp;C)</translation>
    </message>
    <message>
        <source>Folded by container</source>
        <translation>已按容器收拢</translation>
    </message>
    <message>
        <source>By &amp;Group</source>
        <translation>按组(&amp;G)</translation>
    </message>
    <message>
        <source>Folded by group</source>
        <translation>已按组收拢</translation>
    </message>
    <message>
        <source>By &amp;Namespace</source>
        <translation>按命名空间(&amp;N)</translation>
    </message>
    <message>
        <source>Folded by namespace</source>
        <translation>已按命名空间收拢</translation>
    </message>
    <message>
        <source>By &amp;File</source>
        <translation>按文件(&amp;F)</translation>
    </message>
    <message>
        <source>Folded by file</source>
        <translation>已按文件收拢</translation>
    </message>
    <message>
        <source>By &amp;Plugin</source>
        <translation>按插件(&amp;P)</translation>
    </message>
    <message>
        <source>Folded by plugin</source>
        <translation>已按插件收拢</translation>
    </message>
    <message>
        <source>In Written &amp;Order</source>
        <translation>按书写顺序(&amp;O)</translation>
    </message>
    <message>
        <source>Folded in order</source>
        <translation>已按顺序收拢</translation>
    </message>
    <message>
        <source>Fold…</source>
        <translation>收拢…</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Widen the Focus</source>
        <translation>扩大聚焦范围</translation>
    </message>
    <message>
        <source>Narrow the Focus</source>
        <translation>缩小聚焦范围</translation>
    </message>
    <message>
        <source>Implied Relationships</source>
        <translation>隐含的关系</translation>
    </message>
    <message>
        <source>Nothing to fold</source>
        <translation>无可收拢内容</translation>
    </message>
    <message numerus="yes">
        <source>%n implied</source>
        <translation>
            <numerusform>%n 个隐含</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Focus</source>
        <translation>退出聚焦</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Add the plugin to the library…</source>
        <translation>将插件添加到库…</translation>
    </message>
    <message>
        <source>Add the blueprint to the library…</source>
        <translation>将蓝图添加到库…</translation>
    </message>
    <message>
        <source>Map the address to a local file…</source>
        <translation>将地址映射到本地文件…</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>插件目录</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ListenerDialog</name>
    <message>
        <source>Dial-back Address</source>
        <translation>回连地址</translation>
    </message>
    <message>
        <source>For agents installed from now on.</source>
        <translation>适用于此后安装的代理。</translation>
    </message>
    <message>
        <source>HOST:PORT</source>
        <translation>HOST:PORT</translation>
    </message>
    <message>
        <source>Where hosts can reach this machine. While an agent needs it, that port is open, over TLS. Left empty, only this machine can connect. Hosts with the method &apos;remote&apos; need none.</source>
        <translation>各主机访问本机所用的地址。只要有代理需要，该端口就会通过 TLS 保持开放。留空则只有本机可以连接。使用“remote”方式的主机不需要此地址。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>CYANO_AGENT_ADDRESS sets this, so it cannot be changed here.</source>
        <translation>此项由 CYANO_AGENT_ADDRESS 设置，无法在此更改。</translation>
    </message>
    <message>
        <source>Put commas between several addresses. After a name or a forwarded address, write @ and the address of this machine to listen on, or @all for every interface.</source>
        <translation>多个地址之间用逗号分隔。在名称或转发地址之后，写上 @ 和要监听的本机地址，或写 @all 以监听所有接口。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message numerus="yes">
        <source>%n agent(s) dial another address.</source>
        <translation>
            <numerusform>有 %n 个代理回连到其他地址。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Agents</source>
        <translation>迁移代理</translation>
    </message>
    <message>
        <source>Moving the agents…</source>
        <translation>正在迁移代理…</translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be moved.</source>
        <translation>
            <numerusform>另有 %n 个无法迁移。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::LiveCanvas</name>
    <message>
        <source>Show or Hide &amp;Instances</source>
        <translation>显示或隐藏实例(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Collapse or Expand</source>
        <translation>折叠或展开(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Why Is This Waiting, or Null?</source>
        <translation>为何等待或为 null？(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;YAML</source>
        <translation>显示 YAML(&amp;Y)</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>将失败</translation>
    </message>
    <message>
        <source>set to fail</source>
        <translation>已设为失败</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>G&amp;o to Its Deployment</source>
        <translation>转到其部署(&amp;O)</translation>
    </message>
    <message>
        <source>%1 has failed outside the Focus: %2</source>
        <translation>%1 在聚焦范围之外失败：%2</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Go to the &amp;First Line</source>
        <translation>转到第一行(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;Last Line</source>
        <translation>转到最后一行(&amp;L)</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Info and above</source>
        <translation>信息及以上</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Show only the selection</source>
        <translation>仅显示所选内容</translation>
    </message>
    <message>
        <source>Follow the newest line</source>
        <translation>跟随最新一行</translation>
    </message>
    <message>
        <source>Export the lines that pass the filters</source>
        <translation>导出符合筛选条件的行</translation>
    </message>
    <message>
        <source>No line passes the filters.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>What operations say appears here as they run.</source>
        <translation>操作运行时的输出会显示在此处。</translation>
    </message>
    <message>
        <source>Exporting the log…</source>
        <translation>正在导出日志…</translation>
    </message>
    <message>
        <source>The log is in %1.</source>
        <translation>日志已导出到 %1。</translation>
    </message>
    <message>
        <source>The log was not exported</source>
        <translation>未能导出日志</translation>
    </message>
    <message>
        <source>Export the Log</source>
        <translation>导出日志</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt)</source>
        <translation>日志 (*.log *.txt)</translation>
    </message>
    <message>
        <source>Include the children&apos;s logs</source>
        <translation>包含子部署的日志</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>cyano::ui::MainWindow</name>
    <message>
        <source>Make %1 Depend on %2</source>
        <translation>使 %1 依赖于 %2</translation>
    </message>
    <message>
        <source>%1[*] — Cyanotype</source>
        <translation>%1[*] — Cyanotype</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Blueprint…</source>
        <translation>新建蓝图(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export Arc&amp;hive…</source>
        <translation>导出压缩包(&amp;H)…</translation>
    </message>
    <message>
        <source>Plugin Li&amp;brary…</source>
        <translation>插件库(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close Blueprint</source>
        <translation>关闭蓝图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Canvas</source>
        <translation>画布(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>源码(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;ployments</source>
        <translation>部署(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the Palette</source>
        <translation>转到组件面板</translation>
    </message>
    <message>
        <source>Go to the Canvas</source>
        <translation>转到画布</translation>
    </message>
    <message>
        <source>Go to the Inspector</source>
        <translation>转到检查器</translation>
    </message>
    <message>
        <source>Go to the Source</source>
        <translation>转到源码</translation>
    </message>
    <message>
        <source>Go to the Problems</source>
        <translation>转到问题面板</translation>
    </message>
    <message>
        <source>Go to the Cloud</source>
        <translation>转到云面板</translation>
    </message>
    <message>
        <source>&amp;Next Blueprint</source>
        <translation>下一个蓝图(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Blueprint</source>
        <translation>上一个蓝图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Zoom and Overlays</source>
        <translation>缩放和叠加层(&amp;Z)</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>面板(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Deploy or Rehearse…</source>
        <translation>部署或演练(&amp;D)…</translation>
    </message>
    <message>
        <source>All Dep&amp;loyments</source>
        <translation>所有部署(&amp;L)</translation>
    </message>
    <message>
        <source>Agents&apos; Dial-&amp;back Address…</source>
        <translation>代理回连地址(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Cyanotype</source>
        <translation>关于 Cyanotype(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation>
            <numerusform>已启动 %1/%n 个实例</numerusform>
        </translation>
    </message>
    <message>
        <source>Command &amp;Palette</source>
        <translation>命令面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>%1 already waits for %2 here. Update the deployment to use this version.</source>
        <translation>此处 %1 已在等待 %2。请更新部署以使用此版本。</translation>
    </message>
    <message>
        <source>%1 now waits for %2. Update the deployment to try it.</source>
        <translation>%1 现在会等待 %2。请更新部署以试用。</translation>
    </message>
    <message>
        <source>No deployment is listed</source>
        <translation>未列出任何部署</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>Compare with the Last Co&amp;mmit</source>
        <translation>与最近一次提交比较(&amp;M)</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>与文件比较(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose the Older Blueprint</source>
        <translation>选择较旧的蓝图</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Update Ano&amp;ther Deployment</source>
        <translation>更新其他部署(&amp;T)</translation>
    </message>
    <message>
        <source>Some files that were open last time are gone or cannot be read: %1</source>
        <translation>上次打开的部分文件已不存在或无法读取：%1</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>Change Anyway</source>
        <translation>仍然更改</translation>
    </message>
    <message>
        <source>A blueprint with errors cannot be deployed. Correct the errors under Problems first.</source>
        <translation>有错误的蓝图无法部署。请先更正“问题”中列出的错误。</translation>
    </message>
    <message>
        <source>Migrate to Another &amp;Version…</source>
        <translation>迁移到其他版本(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Get Plugins…</source>
        <translation>获取插件(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Find a Node, Input, File or Command</source>
        <translation>查找节点、输入、文件或命令(&amp;F)</translation>
    </message>
    <message>
        <source>Find Usa&amp;ges</source>
        <translation>查找引用(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the Outline</source>
        <translation>转到大纲</translation>
    </message>
    <message>
        <source>Go to the Files</source>
        <translation>转到文件</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Cyanotype Manual</source>
        <translation>Cyanotype 手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>cyano::ui::MendingBar</name>
    <message>
        <source>Retr&amp;y with My Edits</source>
        <translation>用我的修改重试(&amp;Y)</translation>
    </message>
    <message>
        <source>Save, and go on from the failure with the edited files (Ctrl+R)</source>
        <translation>保存，并用修改后的文件从失败处继续 (Ctrl+R)</translation>
    </message>
    <message>
        <source>In %1, %2 failed: %3</source>
        <translation>在 %1 中，%2 失败：%3</translation>
    </message>
    <message>
        <source>Nothing was retried</source>
        <translation>未重试任何操作</translation>
    </message>
</context>
<context>
    <name>cyano::ui::MigrateDialog</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Not carried over</source>
        <translation>未迁移的内容</translation>
    </message>
    <message>
        <source>&amp;Migrate</source>
        <translation>迁移(&amp;M)</translation>
    </message>
    <message>
        <source>Migrate %1</source>
        <translation>迁移 %1</translation>
    </message>
    <message>
        <source>OpenStack&apos;s version 3 names</source>
        <translation>OpenStack 版本 3 的名称</translation>
    </message>
    <message>
        <source>Version to move to</source>
        <translation>目标版本</translation>
    </message>
    <message>
        <source>Move from %1 to</source>
        <translation>从 %1 迁移到</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The blueprint is not valid YAML. Mend that first.</source>
        <translation>蓝图不是有效的 YAML。请先修正。</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>正在计算更改…</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
    <message>
        <source>The blueprint would have new errors, which you would have to mend.</source>
        <translation>蓝图会出现新的错误，需要您修正。</translation>
    </message>
    <message>
        <source>Files that would change: %1. Nothing is saved yet, and one Undo takes it all back.</source>
        <translation>将更改的文件：%1。此时不会保存任何内容，撤销一次即可全部还原。</translation>
    </message>
    <message>
        <source>&amp;Migrate Anyway</source>
        <translation>仍然迁移(&amp;M)</translation>
    </message>
    <message>
        <source>The blueprint has changed since the preview, so it was not migrated.</source>
        <translation>蓝图在预览之后已更改，因此未迁移。</translation>
    </message>
    <message>
        <source>Migrate to %1</source>
        <translation>迁移到 %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
</context>
<context>
    <name>cyano::ui::NamePrompt</name>
    <message>
        <source>Every reference follows.</source>
        <translation>所有引用将同步更新。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::NewDialog</name>
    <message>
        <source>New Blueprint</source>
        <translation>新建蓝图</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>New blueprint</source>
        <translation>新建蓝图</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>位置(&amp;L)</translation>
    </message>
    <message>
        <source>Give it a name that a folder can have.</source>
        <translation>请输入可用作文件夹名的名称。</translation>
    </message>
    <message>
        <source>Cloudify</source>
        <translation>Cloudify</translation>
    </message>
    <message>
        <source>Dell (%1)</source>
        <translation>Dell（%1）</translation>
    </message>
    <message>
        <source>NativeEdge (%1)</source>
        <translation>NativeEdge（%1）</translation>
    </message>
    <message>
        <source>&amp;Dialect</source>
        <translation>方言(&amp;D)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OpenDeployment</name>
    <message>
        <source>No deployment is open.</source>
        <translation>没有打开的部署。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OutageBanner</name>
    <message>
        <source>%1 Last heard %2.</source>
        <translation>%1 最近一次响应：%2。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Outline</name>
    <message>
        <source>Search the outline</source>
        <translation>搜索大纲</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OutlineModel</name>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OverviewPage</name>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 个</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 个运行中</translation>
    </message>
    <message>
        <source>%1 to look at</source>
        <translation>%1 个需关注</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation>尚未运行过</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation>
            <numerusform>已启动 %1/%n 个实例</numerusform>
        </translation>
    </message>
    <message>
        <source>Component %1</source>
        <translation>Component %1</translation>
    </message>
    <message>
        <source>Component %1 of %2</source>
        <translation>%2 的 Component %1</translation>
    </message>
    <message>
        <source>Service of %1</source>
        <translation>%1 的服务</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>被 %1 使用</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PageView</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Palette</name>
    <message>
        <source>Search types</source>
        <translation>搜索类型</translation>
    </message>
    <message>
        <source>No type matches.</source>
        <translation>没有匹配的类型。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PaletteModel</name>
    <message>
        <source>In the library</source>
        <translation>库中</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>not imported</source>
        <translation>未导入</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PaletteView</name>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Panel</name>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Put %1 Back in the Window</source>
        <translation>将%1放回窗口</translation>
    </message>
    <message>
        <source>Fold or Unfold %1</source>
        <translation>折叠或展开%1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Picker</name>
    <message>
        <source>There is nothing to choose from yet.</source>
        <translation>尚无可选项。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PlanPanel</name>
    <message>
        <source>Terraform&apos;s plan</source>
        <translation>Terraform 计划</translation>
    </message>
    <message>
        <source>Make a Plan</source>
        <translation>生成计划</translation>
    </message>
    <message>
        <source>Apply This Plan</source>
        <translation>应用此计划</translation>
    </message>
    <message>
        <source>Make a plan to see what Terraform would change.</source>
        <translation>生成计划，查看 Terraform 将做哪些更改。</translation>
    </message>
    <message>
        <source>Reads each module&apos;s source again, and changes nothing.</source>
        <translation>重新读取每个模块源，不做任何更改。</translation>
    </message>
    <message>
        <source>To apply this plan, run reload_terraform_template with the same parameters.</source>
        <translation>要应用此计划，请以相同的参数运行 reload_terraform_template。</translation>
    </message>
    <message>
        <source>Nothing of this has been applied yet.</source>
        <translation>这些内容均尚未应用。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PreflightList</name>
    <message>
        <source>These need a value: %1.</source>
        <translation>以下各项需要值：%1。</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Pre-flight</source>
        <translation>预检</translation>
    </message>
    <message>
        <source>Force it</source>
        <translation>强制执行</translation>
    </message>
    <message>
        <source>The cloud has moved</source>
        <translation>云已迁移</translation>
    </message>
    <message>
        <source>Look for this deployment&apos;s resources where the login leads now</source>
        <translation>在当前登录所指向的位置查找此部署的资源</translation>
    </message>
    <message>
        <source>Missing secret: %1</source>
        <translation>缺少机密：%1</translation>
    </message>
    <message>
        <source>What you type here will be kept on: %1. A rehearsal needs no secrets.</source>
        <translation>您在此输入的内容将保存在：%1。演练不需要机密。</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show %1 More</source>
        <translation>再显示 %1 项</translation>
    </message>
    <message numerus="yes">
        <source>%n blockers</source>
        <translation>
            <numerusform>%n 个阻碍项</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>没有任何阻碍。</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Missing code: %1</source>
        <translation>缺少代码：%1</translation>
    </message>
    <message>
        <source>A rehearsal needs no plugin&apos;s code.</source>
        <translation>演练不需要插件代码。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>快速修复</translation>
    </message>
    <message>
        <source>No problems. The blueprint is valid.</source>
        <translation>没有问题。蓝图有效。</translation>
    </message>
    <message>
        <source>Reading the blueprint and its imports…</source>
        <translation>正在读取蓝图及其导入项…</translation>
    </message>
    <message>
        <source>Show in the source</source>
        <translation>在源码中显示</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ProfileDialog</name>
    <message>
        <source>Connect to a Cloudify Manager</source>
        <translation>连接到 Cloudify Manager</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Empty to use a token</source>
        <translation>留空则使用令牌</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>密码或令牌</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>Empty to trust the system&apos;s authorities</source>
        <translation>留空则信任系统的证书颁发机构</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt)</source>
        <translation>证书 (*.pem *.crt)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Import a cfy profile</source>
        <translation>导入 cfy 连接配置</translation>
    </message>
    <message>
        <source>There is already a profile called %1. Choose another name.</source>
        <translation>已有名为 %1 的连接配置。请换一个名称。</translation>
    </message>
    <message>
        <source>Type the password, or a token.</source>
        <translation>请输入密码或令牌。</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>Kept in the keyring</source>
        <translation>已保存在密钥环中</translation>
    </message>
    <message>
        <source>By default, the manager&apos;s host name</source>
        <translation>默认为管理器的主机名</translation>
    </message>
    <message>
        <source>&amp;Keep the password or token in the keyring</source>
        <translation>将密码或令牌保存到密钥环(&amp;K)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PropertyDialog</name>
    <message>
        <source>A Runtime Property of %1</source>
        <translation>%1 的运行时属性</translation>
    </message>
    <message>
        <source>The change is logged.</source>
        <translation>此更改会记入日志。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value, as YAML</source>
        <translation>值（YAML 格式）</translation>
    </message>
    <message>
        <source>A runtime property needs a name.</source>
        <translation>运行时属性需要名称。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Recovery</name>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>如果程序崩溃，未保存的编辑将会丢失。%1</translation>
    </message>
    <message>
        <source>The unsaved edits in %1 need a newer version of Cyanotype.</source>
        <translation>%1 中未保存的编辑需要较新版本的 Cyanotype。</translation>
    </message>
    <message>
        <source>The unsaved edits in %1 cannot be read.</source>
        <translation>无法读取 %1 中未保存的编辑。</translation>
    </message>
    <message>
        <source>Older unsaved edits to %1 remain in %2.</source>
        <translation>对 %1 较早的未保存编辑仍保留在 %2 中。</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>恢复编辑</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Remedies</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Get It…</source>
        <translation>获取…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RemovedDialog</name>
    <message>
        <source>No deployment has been removed lately. The log and the work folder of one that is stay here for 30 days.</source>
        <translation>最近没有移除任何部署。被移除部署的日志和工作文件夹会在此保留 30 天。</translation>
    </message>
    <message>
        <source>What may remain</source>
        <translation>可能的残留</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Removed Deployments</source>
        <translation>已移除的部署</translation>
    </message>
    <message>
        <source>Open Work Folder</source>
        <translation>打开工作文件夹</translation>
    </message>
    <message>
        <source>Purge</source>
        <translation>彻底清除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1移除</translation>
    </message>
    <message>
        <source>Removed %1, with leftovers</source>
        <translation>%1移除，留有残留</translation>
    </message>
    <message>
        <source>Purge %1?</source>
        <translation>彻底清除 %1？</translation>
    </message>
    <message>
        <source>Its log and its work folder are deleted for good.</source>
        <translation>其日志和工作文件夹将被永久删除。</translation>
    </message>
    <message>
        <source>Its log, its work folder and the only record of what it left behind are deleted for good.</source>
        <translation>其日志、工作文件夹以及关于其残留的唯一记录将被永久删除。</translation>
    </message>
    <message>
        <source>Show Earlier Lines</source>
        <translation>显示更早的行</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ReplayBar</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Moment of the run</source>
        <translation>运行的时刻</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation>回到当前</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>停止播放</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RetypeDialog</name>
    <message>
        <source>Search types</source>
        <translation>搜索类型</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>更改类型</translation>
    </message>
    <message>
        <source>Change the type of %1</source>
        <translation>更改 %1 的类型</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>后果</translation>
    </message>
    <message>
        <source>No type matches.</source>
        <translation>没有匹配的类型。</translation>
    </message>
    <message>
        <source>With the type %1:</source>
        <translation>改为类型 %1 后：</translation>
    </message>
    <message>
        <source>Everything that the node has still fits.</source>
        <translation>该节点现有的全部内容仍然适用。</translation>
    </message>
    <message>
        <source>The import %1 is added.</source>
        <translation>将添加导入项 %1。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RevisionList</name>
    <message>
        <source>Return to It…</source>
        <translation>回到此版本…</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>当前生效</translation>
    </message>
    <message>
        <source>Compare %1 with %2</source>
        <translation>比较 %1 与 %2</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1，修订版 %2</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>Reload of %1</source>
        <translation>重新加载自 %1</translation>
    </message>
    <message>
        <source>Return to %1</source>
        <translation>回到 %1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RowDetails</name>
    <message>
        <source>Before, after and why</source>
        <translation>之前、之后及原因</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RowWidget</name>
    <message>
        <source>Ways to give this value (Alt+Return)</source>
        <translation>提供此值的方式（Alt+Return）</translation>
    </message>
    <message>
        <source>Other Functions</source>
        <translation>其他函数</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunBar</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Paused before %1</source>
        <translation>已在 %1 之前暂停</translation>
    </message>
    <message>
        <source>Paused after %1 failed</source>
        <translation>已在 %1 失败后暂停</translation>
    </message>
    <message>
        <source>All deployments</source>
        <translation>所有部署</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunCommands</name>
    <message>
        <source>Run a &amp;Workflow</source>
        <translation>运行工作流(&amp;W)</translation>
    </message>
    <message>
        <source>The run was not cancelled</source>
        <translation>未能取消运行</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Start nothing more, and let running operations finish</source>
        <translation>不再启动新操作，并等待正在运行的操作完成</translation>
    </message>
    <message>
        <source>&amp;Kill</source>
        <translation>强制终止(&amp;K)</translation>
    </message>
    <message>
        <source>End running operations at once</source>
        <translation>立即终止正在运行的操作</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>恢复(&amp;U)</translation>
    </message>
    <message>
        <source>Carry on, without repeating what has finished</source>
        <translation>接着运行，不重复已完成的部分</translation>
    </message>
    <message>
        <source>Nothing was started</source>
        <translation>未启动任何内容</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>Create and start every instance</source>
        <translation>创建并启动所有实例</translation>
    </message>
    <message>
        <source>U&amp;ninstall</source>
        <translation>卸载(&amp;N)</translation>
    </message>
    <message>
        <source>See what would be removed, and then remove it</source>
        <translation>先查看将移除的内容，再进行移除</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>Go back through the last run</source>
        <translation>回看上一次运行</translation>
    </message>
    <message>
        <source>&amp;End Rehearsal</source>
        <translation>结束演练(&amp;E)</translation>
    </message>
    <message>
        <source>Forget it; nothing real has changed</source>
        <translation>丢弃此演练；实际环境没有任何更改</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation>未能移除 %1</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>Stop before the next operation (F7)</source>
        <translation>在下一个操作前暂停（F7）</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>Go on to the next breakpoint (F8)</source>
        <translation>继续运行到下一个断点（F8）</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>Run one operation, and pause again (F10)</source>
        <translation>运行一个操作后再次暂停（F10）</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>切换断点(&amp;B)</translation>
    </message>
    <message>
        <source>Pause before each operation of the selected node or relationship</source>
        <translation>在所选节点或关系的每个操作前暂停</translation>
    </message>
    <message>
        <source>Pause on &amp;Failure</source>
        <translation>失败时暂停(&amp;F)</translation>
    </message>
    <message>
        <source>Stop where an operation fails, to retry or skip it</source>
        <translation>在操作失败处暂停，以便重试或跳过</translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation>当前为回放。</translation>
    </message>
    <message>
        <source>%1 is still running.</source>
        <translation>%1 仍在运行。</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>伸缩(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Heal…</source>
        <translation>自愈(&amp;H)…</translation>
    </message>
    <message>
        <source>Scale This One &amp;In…</source>
        <translation>缩容此实例(&amp;I)…</translation>
    </message>
    <message>
        <source>Run an &amp;Operation</source>
        <translation>运行操作(&amp;O)</translation>
    </message>
    <message>
        <source>%1 implements none.</source>
        <translation>%1 未实现任何操作。</translation>
    </message>
    <message>
        <source>&amp;Break Before</source>
        <translation>在操作前暂停(&amp;B)</translation>
    </message>
    <message>
        <source>Make &amp;Fail</source>
        <translation>模拟失败(&amp;F)</translation>
    </message>
    <message>
        <source>The blueprint has no workflow named %1.</source>
        <translation>蓝图没有名为 %1 的工作流。</translation>
    </message>
    <message>
        <source>The manager forgets it. Only what it may have left behind is kept, under Removed Deployments.</source>
        <translation>管理器将不再保留它。只有其可能的残留会记录在“已移除的部署”中。</translation>
    </message>
    <message>
        <source>Take it off the list; its log and work folder stay for at least 30 days</source>
        <translation>从列表中移除；其日志和工作文件夹至少保留 30 天</translation>
    </message>
    <message>
        <source>Its log and work folder stay under Removed Deployments for 30 days. If it may have left something behind, they stay until you purge it. The blueprint is not touched.</source>
        <translation>其日志和工作文件夹会在“已移除的部署”中保留 30 天。如果它可能留有残留，则会一直保留到您将其彻底清除。蓝图不受影响。</translation>
    </message>
    <message>
        <source>Other deployments depend on %1</source>
        <translation>有其他部署依赖 %1</translation>
    </message>
    <message>
        <source>It is used by %1, which may stop working without it.</source>
        <translation>%1 正在使用它，缺少它可能无法正常工作。</translation>
    </message>
    <message>
        <source>Remove Anyway</source>
        <translation>仍然移除</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunNotice</name>
    <message>
        <source>This is a rehearsal. No script runs, no cloud is touched, and nothing of it is kept.</source>
        <translation>这是一次演练。不会运行脚本，不会改动云资源，也不会保留任何结果。</translation>
    </message>
    <message>
        <source>The blueprint on disk has changed. This is the picture of what was deployed.</source>
        <translation>磁盘上的蓝图已更改。当前显示的是部署时的图。</translation>
    </message>
    <message>
        <source>Open the Blueprint</source>
        <translation>打开蓝图</translation>
    </message>
    <message>
        <source>The process that ran %1 has died. Resume carries on from where it stopped.</source>
        <translation>运行 %1 的进程已意外退出。单击“恢复”可从中断处继续。</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>显示原因</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>更新…</translation>
    </message>
    <message>
        <source>Edit the script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>The process that ran %1 has died.</source>
        <translation>运行 %1 的进程已意外终止。</translation>
    </message>
    <message>
        <source>The module is repaired. Resume the run, or start it again.</source>
        <translation>模块已修复。请恢复运行，或重新启动它。</translation>
    </message>
    <message>
        <source>Adopt That State…</source>
        <translation>采用该状态…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SecretsPanel</name>
    <message>
        <source>Add a Secret</source>
        <translation>添加机密</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Add a secret</source>
        <translation>添加机密</translation>
    </message>
    <message>
        <source>Set its value</source>
        <translation>设置其值</translation>
    </message>
    <message>
        <source>Remove the secret</source>
        <translation>移除机密</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>From the environment</source>
        <translation>来自环境变量</translation>
    </message>
    <message>
        <source>Read by this deployment</source>
        <translation>此部署读取的机密</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>There are no secrets yet. A blueprint reads one with get_secret, and its value is hidden in every panel, copy and export.</source>
        <translation>尚无机密。蓝图通过 get_secret 读取机密，其值在所有面板、复制和导出的内容中都会隐藏。</translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation>未能移除 %1</translation>
    </message>
    <message>
        <source>Remove the secret %1?</source>
        <translation>移除机密 %1？</translation>
    </message>
    <message>
        <source>Its value cannot be brought back, and operations that read it will not run.</source>
        <translation>其值无法找回，读取它的操作也将无法运行。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A secret needs a value.</source>
        <translation>机密必须有值。</translation>
    </message>
    <message>
        <source>There is already a secret called %1. To replace its value, choose it in the list.</source>
        <translation>已有名为 %1 的机密。要替换其值，请在列表中选择它。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SectionPage</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Copy Import</source>
        <translation>复制导入项</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>正在添加…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Remove %1? Blueprints that import it may stop validating.</source>
        <translation>移除 %1？导入它的蓝图可能无法再通过验证。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>Install Code…</source>
        <translation>安装代码…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SelectionDetails</name>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Go to This Deployment</source>
        <translation>转到此部署</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>A new language is used from the next start. German and Chinese are model-translated. Logs and the manual are in English.</source>
        <translation>新语言将在下次启动时生效。德语和中文由模型翻译。日志和手册为英文。</translation>
    </message>
    <message>
        <source>&amp;Reset the Window Layout</source>
        <translation>重置窗口布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Folder for new blueprints</source>
        <translation>新蓝图的文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SharingQuestion</name>
    <message>
        <source>Only this one</source>
        <translation>仅此一处</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Change all %1</source>
        <translation>更改全部 %1 处</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SlipstreamDialog</name>
    <message>
        <source>The source of &apos;%1&apos; is not a folder on this machine, so its files cannot be edited.</source>
        <translation>“%1”的模块源不是本机上的文件夹，因此无法编辑其文件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no aws_instance, google_compute_instance or Azure virtual machine.</source>
        <translation>“%1”中没有 aws_instance、google_compute_instance 或 Azure 虚拟机。</translation>
    </message>
    <message>
        <source>Add the Agent to a Machine of %1</source>
        <translation>为 %1 的机器添加代理</translation>
    </message>
    <message>
        <source>A machine that exists may be replaced.</source>
        <translation>已存在的机器可能会被替换。</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Add the Agent to a Machine…</source>
        <translation>为机器添加代理…</translation>
    </message>
    <message>
        <source>Add the agent to %1</source>
        <translation>向 %1 添加代理</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourceEditor</name>
    <message>
        <source>Source of %1</source>
        <translation>%1 的源码</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourcePanel</name>
    <message>
        <source>The blueprint as it was deployed</source>
        <translation>部署时的蓝图</translation>
    </message>
    <message>
        <source>Edit in Design</source>
        <translation>在设计页中编辑</translation>
    </message>
    <message>
        <source>%1:%2, as deployed</source>
        <translation>%1:%2（部署时）</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourceView</name>
    <message>
        <source>Open files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>转到定义</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>快速修复</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>切换注释</translation>
    </message>
    <message>
        <source>Find in Source</source>
        <translation>在源码中查找</translation>
    </message>
    <message>
        <source>Replace in Source</source>
        <translation>在源码中替换</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Close Source Tab</source>
        <translation>关闭源码标签页</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open the Original</source>
        <translation>打开原文件</translation>
    </message>
</context>
<context>
    <name>cyano::ui::StatePage</name>
    <message>
        <source>you</source>
        <translation>您</translation>
    </message>
    <message>
        <source>an earlier run</source>
        <translation>之前的运行</translation>
    </message>
    <message>
        <source>an earlier %1</source>
        <translation>之前的 %1</translation>
    </message>
    <message>
        <source>Inputs of the operation</source>
        <translation>操作的输入</translation>
    </message>
    <message>
        <source>Runtime properties</source>
        <translation>运行时属性</translation>
    </message>
    <message>
        <source>Add a runtime property</source>
        <translation>添加运行时属性</translation>
    </message>
    <message>
        <source>Edit the runtime property</source>
        <translation>编辑运行时属性</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Inputs to %1</source>
        <translation>%1 的输入</translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation>尚未确定</translation>
    </message>
    <message>
        <source>set by %1 at %2</source>
        <translation>由 %1 于 %2 设置</translation>
    </message>
    <message>
        <source>Unknown: only a real run sets them.</source>
        <translation>未知：只有实际运行才会设置。</translation>
    </message>
    <message>
        <source>No operation has set any.</source>
        <translation>尚无操作设置运行时属性。</translation>
    </message>
    <message>
        <source>Runtime properties can be changed while a run is paused, and after it.</source>
        <translation>可在运行暂停期间或结束之后更改运行时属性。</translation>
    </message>
    <message>
        <source>a custom workflow</source>
        <translation>自定义工作流</translation>
    </message>
    <message>
        <source>The instance is deleted, and has none now.</source>
        <translation>该实例已删除，现在没有运行时属性。</translation>
    </message>
    <message>
        <source>Those that were set have been removed.</source>
        <translation>之前设置的已被移除。</translation>
    </message>
    <message>
        <source>To change a runtime property, leave the replay first.</source>
        <translation>要更改运行时属性，请先退出回放。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::StatusBar</name>
    <message>
        <source>Show the problems</source>
        <translation>显示问题</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Ln %1, Col %2</source>
        <translation>行 %1，列 %2</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Reading the blueprint and its imports…</source>
        <translation>正在读取蓝图及其导入项…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TargetButton</name>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>The profiles cannot be used</source>
        <translation>连接配置无法使用</translation>
    </message>
    <message>
        <source>&amp;Connect to a Manager…</source>
        <translation>连接到管理器(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose a manager first.</source>
        <translation>请先选择管理器。</translation>
    </message>
    <message>
        <source>&amp;Edit the Profile…</source>
        <translation>编辑连接配置(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Forget the Profile…</source>
        <translation>删除连接配置(&amp;F)…</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>删除连接配置 %1？</translation>
    </message>
    <message>
        <source>Nothing on the manager changes.</source>
        <translation>管理器上的内容不会有任何更改。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Open a Manager&apos;s Blueprint…</source>
        <translation>打开管理器上的蓝图(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Upload a Plugin…</source>
        <translation>上传插件(&amp;U)…</translation>
    </message>
    <message>
        <source>Deployments run on this machine.</source>
        <translation>部署在本机上运行。</translation>
    </message>
    <message>
        <source>%1, tenant %2</source>
        <translation>%1，租户 %2</translation>
    </message>
    <message>
        <source>%1: not connected</source>
        <translation>%1：未连接</translation>
    </message>
    <message>
        <source>%1: as of %2</source>
        <translation>%1：更新于 %2</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TermPopup</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TextDocument</name>
    <message>
        <source>%1 cannot be changed.</source>
        <translation>无法更改 %1。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TimelinePanel</name>
    <message>
        <source>The operations of a run appear here, each along the time it took.</source>
        <translation>运行中的各个操作会按其耗时显示在此处的时间线上。</translation>
    </message>
    <message>
        <source>Show only the critical path</source>
        <translation>仅显示关键路径</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>尝试 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::TopBar</name>
    <message>
        <source>Deploy</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Deploy Another</source>
        <translation>再部署一个</translation>
    </message>
    <message>
        <source>See what would change in %1, and then change it</source>
        <translation>查看 %1 将发生的变化，然后进行更改</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Trail</name>
    <message>
        <source>Back to the Parent</source>
        <translation>返回父级</translation>
    </message>
</context>
<context>
    <name>cyano::ui::UpdateDialog</name>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message numerus="yes">
        <source>Update and Destroy Resources of %n Instances</source>
        <translation>
            <numerusform>更新并销毁 %n 个实例的资源</numerusform>
        </translation>
    </message>
    <message>
        <source>Update and Destroy %1</source>
        <translation>更新并销毁 %1</translation>
    </message>
    <message numerus="yes">
        <source>Update and Destroy %n Instances</source>
        <translation>
            <numerusform>更新并销毁 %n 个实例</numerusform>
        </translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Save the blueprint to see what the update would do.</source>
        <translation>保存蓝图以查看更新将执行的操作。</translation>
    </message>
    <message>
        <source>Press Preview to see what the update would do with these inputs.</source>
        <translation>按“预览”以查看使用这些输入时更新将执行的操作。</translation>
    </message>
    <message>
        <source>Save and Preview</source>
        <translation>保存并预览</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Working out what the update would do…</source>
        <translation>正在确定更新将执行的操作…</translation>
    </message>
    <message>
        <source>No instance will change.</source>
        <translation>不会有实例发生变化。</translation>
    </message>
    <message>
        <source>Nothing is installed, so the update only stores the new revision.</source>
        <translation>尚未安装任何内容，因此更新只会存储新修订版。</translation>
    </message>
    <message>
        <source>The pre-flight runs with the preview.</source>
        <translation>预检随预览一起运行。</translation>
    </message>
    <message>
        <source>There is no preview yet. Put right what the pre-flight lists, and press Preview.</source>
        <translation>尚无预览。请解决预检列出的问题，然后按“预览”。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::UpdateOptions</name>
    <message>
        <source>Use other options</source>
        <translation>使用其他选项</translation>
    </message>
    <message>
        <source>In a terminal, this is %1.</source>
        <translation>在终端中对应 %1。</translation>
    </message>
    <message>
        <source>Install nothing new</source>
        <translation>不安装新增内容</translation>
    </message>
    <message>
        <source>Leave what is removed running</source>
        <translation>让被移除的内容继续运行</translation>
    </message>
    <message>
        <source>Replace nothing yet</source>
        <translation>暂不替换任何内容</translation>
    </message>
    <message>
        <source>Replace, never update in place</source>
        <translation>一律替换，不就地更新</translation>
    </message>
    <message>
        <source>Skip the drift check</source>
        <translation>跳过漂移检查</translation>
    </message>
    <message>
        <source>Skip the status check and healing</source>
        <translation>跳过状态检查和自愈</translation>
    </message>
    <message>
        <source>Also replace these instances</source>
        <translation>同时替换这些实例</translation>
    </message>
    <message>
        <source>Ids, with commas between them</source>
        <translation>ID，以逗号分隔</translation>
    </message>
    <message>
        <source>Go on if uninstalling fails</source>
        <translation>卸载失败时继续</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ValueTree</name>
    <message>
        <source>&amp;Copy Value</source>
        <translation>复制值(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open Link</source>
        <translation>打开链接(&amp;O)</translation>
    </message>
    <message>
        <source>%1 more; copy the whole to see them</source>
        <translation>另有 %1 项；复制整个值即可查看</translation>
    </message>
    <message>
        <source>%1 has just changed</source>
        <translation>%1 刚刚更改</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>没有值</translation>
    </message>
</context>
<context>
    <name>cyano::ui::WagonDialog</name>
    <message>
        <source>Upload a Plugin to %1</source>
        <translation>上传插件到 %1</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Wagon 包</translation>
    </message>
    <message>
        <source>Wagons (*.wgn)</source>
        <translation>Wagon 包 (*.wgn)</translation>
    </message>
    <message>
        <source>Plugin&apos;s YAML</source>
        <translation>插件的 YAML</translation>
    </message>
    <message>
        <source>By default, plugin.yaml beside the wagon</source>
        <translation>默认为 wagon 包旁的 plugin.yaml</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation>YAML 文件 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
</context>
<context>
    <name>cyano::ui::WarningList</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>May have been left behind</source>
        <translation>可能有残留</translation>
    </message>
    <message>
        <source>Found by the pre-flight</source>
        <translation>预检发现的问题</translation>
    </message>
</context>
<context>
    <name>cyano::ui::WorkflowDialog</name>
    <message>
        <source>What it would remove</source>
        <translation>将移除的内容</translation>
    </message>
    <message>
        <source>All Parameters</source>
        <translation>所有参数</translation>
    </message>
    <message>
        <source>May be deleted and made again</source>
        <translation>可能被删除并重建</translation>
    </message>
    <message>
        <source>Will be stopped and deleted</source>
        <translation>将被停止并删除</translation>
    </message>
    <message numerus="yes">
        <source>%n instances</source>
        <translation>
            <numerusform>%n 个实例</numerusform>
        </translation>
    </message>
    <message>
        <source>A custom workflow&apos;s own code could change real things, even in a rehearsal.</source>
        <translation>即使在演练中，自定义工作流自身的代码也可能更改真实资源。</translation>
    </message>
    <message>
        <source>Deployments that go too</source>
        <translation>将一并移除的部署</translation>
    </message>
    <message>
        <source>External, and so left as it is</source>
        <translation>外部资源，将保持原样</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Workspace</name>
    <message>
        <source>Typing</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>%1 has changed since this fix was offered.</source>
        <translation>提出此修复之后，%1 已被更改。</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ZoomBar</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
</context>
</TS>
