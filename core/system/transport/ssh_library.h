#pragma once

#include "core/system/transport/lazy_library.h"

// The replacement of libssh2_session_callback_set is not in 1.10.
#define LIBSSH2_DISABLE_DEPRECATION
#include <libssh2.h>

namespace cyano::transport {

/// libssh2, from the module that is built beside the programs.
class SshLibrary : public LazyLibrary
{
public:
    SshLibrary();

    CYANO_LAZY_FUNCTION(libssh2_, init);
    CYANO_LAZY_FUNCTION(libssh2_, version);
    CYANO_LAZY_FUNCTION(libssh2_, session_init_ex);
    CYANO_LAZY_FUNCTION(libssh2_, session_free);
    CYANO_LAZY_FUNCTION(libssh2_, session_callback_set);
    CYANO_LAZY_FUNCTION(libssh2_, session_set_blocking);
    CYANO_LAZY_FUNCTION(libssh2_, session_method_pref);
    CYANO_LAZY_FUNCTION(libssh2_, session_handshake);
    CYANO_LAZY_FUNCTION(libssh2_, session_hostkey);
    CYANO_LAZY_FUNCTION(libssh2_, session_last_errno);
    CYANO_LAZY_FUNCTION(libssh2_, session_last_error);
    CYANO_LAZY_FUNCTION(libssh2_, session_disconnect_ex);
    CYANO_LAZY_FUNCTION(libssh2_, keepalive_config);
    CYANO_LAZY_FUNCTION(libssh2_, keepalive_send);
    CYANO_LAZY_FUNCTION(libssh2_, userauth_list);
    CYANO_LAZY_FUNCTION(libssh2_, userauth_authenticated);
    CYANO_LAZY_FUNCTION(libssh2_, userauth_publickey_frommemory);
    CYANO_LAZY_FUNCTION(libssh2_, userauth_password_ex);
    CYANO_LAZY_FUNCTION(libssh2_, userauth_keyboard_interactive_ex);
    CYANO_LAZY_FUNCTION(libssh2_, agent_init);
    CYANO_LAZY_FUNCTION(libssh2_, agent_connect);
    CYANO_LAZY_FUNCTION(libssh2_, agent_list_identities);
    CYANO_LAZY_FUNCTION(libssh2_, agent_get_identity);
    CYANO_LAZY_FUNCTION(libssh2_, agent_userauth);
    CYANO_LAZY_FUNCTION(libssh2_, agent_free);
    CYANO_LAZY_FUNCTION(libssh2_, channel_open_ex);
    CYANO_LAZY_FUNCTION(libssh2_, channel_direct_tcpip_ex);
    CYANO_LAZY_FUNCTION(libssh2_, channel_process_startup);
    CYANO_LAZY_FUNCTION(libssh2_, channel_read_ex);
    CYANO_LAZY_FUNCTION(libssh2_, channel_write_ex);
    CYANO_LAZY_FUNCTION(libssh2_, channel_send_eof);
    CYANO_LAZY_FUNCTION(libssh2_, channel_eof);
    CYANO_LAZY_FUNCTION(libssh2_, channel_wait_closed);
    CYANO_LAZY_FUNCTION(libssh2_, channel_get_exit_status);
    CYANO_LAZY_FUNCTION(libssh2_, channel_get_exit_signal);
    CYANO_LAZY_FUNCTION(libssh2_, channel_free);
};

} // namespace cyano::transport
