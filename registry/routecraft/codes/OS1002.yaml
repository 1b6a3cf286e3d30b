code: OS1002
title: Command execution failed
group: shell
category: Adapter
retryable: false
related: [OS1003]
messages:
  - '"*" exited with code *. Pass failOnNonZero*'
  - '"*" could not be started.'
  - "*image * is not present on this daemon"
  - "*tier could not create a container from image*"
  - "*tier could not attach stdin to the container*"
symptoms:
  - shell command returned a non-zero exit code
  - command not found, spawn ENOENT
  - grep or diff exit status 1 fails the route
  - docker image not pulled
  - command works in my terminal but fails in shell()
