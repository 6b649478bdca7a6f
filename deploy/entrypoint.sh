#!/bin/sh
# Runs duelbot in a container. After a failed `run` it waits before it exits: Docker restarts a
# container at once, and Discord resets a token that logs in 1000 times in a day.
restart_delay=120
needs_the_host=78

[ "$1" = run ] || exec duelbot "$@"

trap 'stopping=yes; kill "$child"' TERM INT
# In a session of its own, as Ctrl-C would otherwise reach it twice and stop it at once.
setsid duelbot "$@" &
child=$!
wait "$child"
status=$?

if [ -n "$stopping" ]; then
    # The signal cut the wait short, and the bot is still finishing its work.
    wait "$child"
    exit
fi
case $status in
0) exit ;;
"$needs_the_host")
    restart_delay=infinity
    advice="a restart will not help; do what the error above says, then start the container again"
    ;;
*) advice="waiting $restart_delay seconds before a restart" ;;
esac
sleep "$restart_delay" &
child=$!
echo "duelbot failed; $advice" >&2
wait "$child"
exit "$status"
