import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client


@pytest.fixture
def staff_with(db):
    def sign_in(*permissions):
        user = User.objects.create_user(f"staff{User.objects.count()}", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        client = Client()
        client.force_login(user)
        return client

    return sign_in
