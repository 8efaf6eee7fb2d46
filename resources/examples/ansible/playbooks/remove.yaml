- name: Take the greeting away
  hosts: all
  gather_facts: false
  tasks:
    - name: Remove the file
      ansible.builtin.file:
        path: ~/cyanotype-greeting.txt
        state: absent
