personal_data: yes
