- name: Leave a greeting
  hosts: all
  gather_facts: false
  tasks:
    - name: Write the file
      ansible.builtin.copy:
        dest: ~/cyanotype-greeting.txt
        content: "{{ greeting }}\n"
        mode: '0644'
